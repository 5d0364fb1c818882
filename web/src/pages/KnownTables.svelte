<!-- @component The seats that this device has held. -->
<script lang="ts">
  import { forgetSeat, knownSeats, seatPath, type KnownSeat } from '../net/seats';
  import { confirm } from '../ui/confirm.svelte';
  import Icon from '../ui/Icon.svelte';
  import { quoted } from '../ui/text';

  let seats = $state.raw(knownSeats());

  const day = new Intl.DateTimeFormat('en', { dateStyle: 'medium' });

  async function forget({ name, token }: KnownSeat) {
    const text = `To sit as ${quoted(name)} again you will need that seat’s private link. The table itself stays.`;
    if (!(await confirm({ title: 'Forget this seat?', text, yes: 'Forget it', danger: true })))
      return;
    forgetSeat(token);
    seats = knownSeats();
  }
</script>

{#if seats.length}
  <section class="plate stack">
    <h2 class="ruled">Your tables</h2>
    <ul>
      {#each seats as seat (seat.token)}
        <li class="row">
          <a class="button quiet grow" href={seatPath(seat.table, seat.token)}>
            <Icon name={seat.isGm ? 'imperial-crown' : 'hood'} />
            <span class="grow">
              <span class="name"><bdi>{seat.gm}</bdi>’s table</span>
              <span class="hint">
                as <bdi>{seat.isGm ? 'the GM' : seat.name}</bdi>, {day.format(seat.seen)}
              </span>
            </span>
          </a>
          <button
            class="quiet muted"
            aria-label="Forget {seat.name}’s seat"
            onclick={() => forget(seat)}
          >
            <Icon name="close" />
          </button>
        </li>
      {/each}
    </ul>
  </section>
{/if}

<style>
  section {
    padding: 1.25rem;
  }

  ul {
    max-height: 9.5rem;
    overflow-y: auto;
  }

  a {
    --icon: 1.6rem;
    gap: var(--gap);
    padding-inline: var(--gap-s);
    outline-offset: -2px;
  }

  .name {
    display: block;
    color: var(--accent);
    font-size: var(--text-l);
  }
</style>
