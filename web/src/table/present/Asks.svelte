<!-- @component Small questions that hold nobody up: a Wound, a discard, leave to reach a deck. -->
<script lang="ts">
  import { offersOf } from '../../net/offers';
  import { useTable } from '../../net/table';
  import { capital } from '../../ui/text';
  import { nameOf } from '../lookup';
  import OfferButton from '../OfferButton.svelte';

  const GRAVE = ['injured', 'deaths_door', 'dead'];
  const table = useTable();
  const view = $derived(table.view);
  const marks = $derived(offersOf(view, 'choose_wound'));
  const wounds = $derived(
    view.wounds.filter(({ id }) => marks.some(({ command }) => command.wound === id)),
  );
  const forced = $derived(offersOf(view, 'demand_discard').filter(({ command }) => command.force));
  const requests = $derived(offersOf(view, 'set_reach').filter(({ choose }) => choose.reach));
  const newcomers = $derived(offersOf(view, 'draw').filter(({ command }) => command.seat));

  /** The Wound whose every choice is laid out: for the GM one they opened, else the lawful ones. */
  let opened = $state<number>();
  const own = $derived(view.role === 'player');
  const open = $derived(own ? wounds[0] : wounds.find(({ id }) => id === opened));
</script>

{#if open}
  <section class="panel row wound" aria-label="Wound">
    <p class="name">
      {#if own}You take{:else}<bdi>{nameOf(view, open.adventurer)}</bdi> takes{/if}
      a {open.harm === 'normal' ? '' : capital(open.harm)} Wound:
    </p>
    {#each marks.filter(({ command }) => command.wound === open.id) as offer (offer.command.mark)}
      {#if !offer.exception || opened === open.id}<OfferButton
          {offer}
          class={{ danger: GRAVE.includes(offer.command.mark) }}
        />{/if}
    {/each}
    {#if opened !== open.id}
      <button class="quiet" onclick={() => (opened = open.id)}>Other…</button>
    {/if}
  </section>
{/if}

{#if !own && wounds.length + forced.length + requests.length + newcomers.length}
  <div class="errands" role="group" aria-label="Waiting on players">
    {#each wounds as { id, adventurer } (id)}
      <button
        aria-pressed={opened === id}
        onclick={() => (opened = opened === id ? undefined : id)}
      >
        <span>Choose the Wound of <bdi>{nameOf(view, adventurer)}</bdi></span>
      </button>
    {/each}
    {#each forced as offer (offer.command.seat)}
      <OfferButton {offer}>
        <span>{offer.label} for <bdi>{nameOf(view, offer.command.seat)}</bdi></span>
      </OfferButton>
    {/each}
    {#each newcomers as offer (offer.command.seat)}
      <OfferButton {offer}>
        <span>Deal <bdi>{nameOf(view, offer.command.seat!)}</bdi> in now</span>
      </OfferButton>
    {/each}
    {#each requests as offer (offer.command.seat)}
      <span><bdi>{nameOf(view, offer.command.seat)}</bdi> asks to reach into the decks.</span>
      <OfferButton {offer} fields={{ reach: 'yes' }} primary>Allow</OfferButton>
      <OfferButton {offer} fields={{ reach: 'no' }}>No</OfferButton>
    {/each}
  </div>
{/if}

<style>
  .wound {
    gap: 4px;
    padding: var(--gap-s) var(--gap);
    border-color: var(--danger);
    background: var(--foe-surface);
    font-size: var(--text-s);
  }

  .name {
    margin-right: var(--gap-s);
    font-size: 1.2rem;
  }

  @media (max-width: 699px) {
    .name {
      width: 100%;
      font-size: 1.05rem;
    }

    .wound :global(button) {
      flex: auto;
      padding-inline: 0.4em;
    }
  }

  .errands {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px;
    padding-bottom: 2px;
    font-size: var(--text-xs);
  }
</style>
