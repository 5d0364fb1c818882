<!-- @component The guild round its fire. On a narrow screen, only their emblems. -->
<script lang="ts">
  import { useTable } from '../net/table';
  import { narrow } from '../table/screen.svelte';
  import GuestButton from '../table/stay/GuestButton.svelte';
  import { guestsOf } from '../table/stay/stay.svelte';
  import Emblem from '../ui/Emblem.svelte';
  import Ribbon from '../ui/Ribbon.svelte';
  import Camper from './Camper.svelte';
  import Fire from './Fire.svelte';

  const table = useTable();
  const guests = $derived(guestsOf(table.view));
  const animals = $derived(guests.flatMap(({ who }) => who.companions).filter((it) => it.standing));
</script>

{#snippet side(odd: number)}
  <div class={['side', { odd }]}>
    {#each guests.filter((_, n) => n % 2 === odd) as guest (guest.id)}
      <div class="seat">
        {#if !narrow.current}<Camper {guest} />{/if}
        <GuestButton {guest} named={narrow.current} />
      </div>
    {/each}
  </div>
{/snippet}

<div class={['circle', { small: narrow.current, crowded: guests.length > 4 }]}>
  {@render side(0)}
  <div class="hearth">
    <Fire />
    {#each narrow.current ? [] : animals as { id, name, emblem, unfed } (id)}
      <div class="animal">
        <Emblem picture={emblem} />
        <Ribbon><bdi>{name}</bdi></Ribbon>
        {#if unfed}<span class="chip harm">Unfed</span>{/if}
      </div>
    {/each}
  </div>
  {@render side(1)}
</div>

<style>
  .circle {
    --fire: clamp(8rem, 20cqw, 14rem);
    --emblem: clamp(3.4rem, 9.5cqw, 6.4rem);
    display: grid;
    flex: 1 0 auto;
    grid-template-columns: minmax(0, 1fr) calc(var(--fire) * 0.75) minmax(0, 1fr);
    overflow: clip;
    isolation: isolate;
  }

  .side {
    display: flex;
    flex-direction: column;
    justify-content: space-around;
    gap: var(--gap-l);
    padding: var(--gap-s);
  }

  .seat {
    display: flex;
    align-items: center;
    gap: 1.1rem;
  }

  .odd .seat {
    flex-direction: row-reverse;
  }

  .hearth {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: var(--gap);
    z-index: -1;
  }

  .animal {
    --emblem: 3.4rem;
    display: grid;
    justify-items: center;
    max-width: 8rem;
  }

  .small {
    --fire: 6rem;
    --emblem: 2.8rem;
    flex: none;
    grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
    font-size: var(--text-s);
  }

  .small .side {
    flex-flow: row wrap;
    align-items: center;
    gap: 0;
    padding: 0.5rem 0 0;
  }

  .small .seat:not(:only-child) {
    max-width: 50%;
  }

  .small .seat > :global(*) {
    flex: 0 1 auto;
  }
</style>
