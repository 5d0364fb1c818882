<!-- @component The City: its steps, what this one asks, every purse, and the guild's roster. -->
<script lang="ts">
  import { openDrawer } from '../drawers/open.svelte';
  import { useTable } from '../net/table';
  import { narrow } from '../table/screen.svelte';
  import Choices from '../table/stay/Choices.svelte';
  import Mending from '../table/stay/Mending.svelte';
  import OfferForm from '../table/stay/OfferForm.svelte';
  import { offersIn, offersTo, spokenFor } from '../table/stay/stay.svelte';
  import Track from '../table/stay/Track.svelte';
  import GmOnly from '../ui/GmOnly.svelte';
  import Picture from '../ui/Picture.svelte';
  import Said from '../ui/Said.svelte';
  import Errands from './Errands.svelte';
  import Purses from './Purses.svelte';
  import Entries from './roster/Entries.svelte';
  import Quest from './roster/Quest.svelte';
  import Roster from './roster/Roster.svelte';
  import Skyline from './Skyline.svelte';
  import Upkeep from './Upkeep.svelte';

  const table = useTable();
  const { stay, gm, guild } = $derived(table.view);
  const step = $derived(stay?.step);
  const name = $derived(stay?.steps.find(({ id }) => id === step)?.name ?? '');
  const guest = $derived(spokenFor(table.view));
  const own = (...kinds: string[]) => (guest ? offersTo(table.view, guest.id, ...kinds) : []);
  const ofType = (type: string) =>
    offersIn(table.view).filter(({ command }) => command.type === type);
  const drawn = $derived(ofType('write_entry'));
</script>

{#if stay}
  <section class={['city', { wide: !narrow.current }]} aria-label="The City">
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it must scroll by keyboard) -->
    <div class="streets" tabindex="0" role="group" aria-label="This step">
      <div><Skyline /><Track label="The steps of the City" /></div>
      <header class="row">
        <h2 class="grow">
          {name}{#if gm && guest}, for <bdi>{guest.who.name}</bdi>{/if}
        </h2>
        {#if guest && step !== 'tax'}
          <button onclick={() => openDrawer({ kind: 'market', id: guest.id })}>
            <Picture name="scales" /> Market
          </button>
        {/if}
        {#if narrow.current}
          <button onclick={() => openDrawer({ kind: 'roster' })}>
            <Picture name={guild.sigil} /> Roster
          </button>
        {/if}
        <p class="hint">
          {stay.rule}
          {#if gm && !guest && stay.guests.some((it) => it.awaited)}
            Press an emblem to choose for them.
          {/if}
        </p>
      </header>

      {#each ofType('draw_in_city') as offer (offer.label)}<OfferForm
          {offer}
          main={step === 'event'}
        />{/each}
      {#if drawn.length}
        <GmOnly label="Contracts drawn">
          {#each drawn as offer (offer.note)}<OfferForm {offer} />{/each}
        </GmOnly>
      {/if}
      {#if step === 'deeds'}
        <div class="parchment"><Entries kind="deed" writing /></div>
      {:else if step === 'contracts'}
        <div class="parchment"><Entries kind="contract" writing /></div>
        {#each own('sell') as offer (offer.command.adventurer)}
          <details>
            <summary>Sell something</summary>
            <OfferForm {offer} />
          </details>
        {/each}
      {:else if step === 'planning'}
        <div class="parchment stack"><Entries kind="contract" writing /><Quest writing /></div>
      {:else if step === 'restock' && gm}
        <GmOnly label="To restock">
          {#each gm.stay.restock as line (line)}
            <p><Said text={line} /></p>
          {:else}
            <p>No entry has been used up.</p>
          {/each}
          <div class="row">
            <button onclick={() => openDrawer({ kind: 'charts' })}>Rewrite your own tables</button>
            <span class="hint">Setting out clears every mark.</span>
          </div>
        </GmOnly>
      {/if}
      {#key `${guest?.id}/${step}`}
        {#if step === 'upkeep'}<Upkeep />{/if}
        {#if guest}
          <Mending {guest} />
          <Choices
            label="Your choices"
            offers={own('city_action', 'city')}
            more={['A Camp Action instead', own('camp_action', 'camp')]}
          />
        {/if}
      {/key}
      <Purses />
      {#if step === 'city_actions' && !guest}<Errands />{/if}
    </div>
    {#if !narrow.current}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (it must scroll by keyboard) -->
      <div class="roster parchment framed" tabindex="0" role="group" aria-label="Guild roster">
        <Roster />
      </div>
    {/if}
  </section>
{/if}

<style>
  .city {
    --sky: 2.6rem;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    gap: var(--gap-l);
  }

  .wide {
    --sky: clamp(3rem, 12vh, 9rem);
    --option: 13rem;
    grid-template-columns: minmax(0, 1fr) clamp(20rem, 27vw, 28rem);
  }

  .streets {
    container-type: inline-size;
    position: relative;
    display: flex;
    flex-direction: column;
    gap: var(--gap);
    padding-inline: 4px;
    overflow: hidden auto;
  }

  .streets > :global(*) {
    flex: none;
  }

  .streets > .parchment {
    padding: var(--gap) var(--gap-l);
  }

  header {
    row-gap: 0;
  }

  header p {
    flex-basis: 100%;
  }

  .roster {
    position: relative;
    padding: 1.3rem 1.5rem;
    overflow-y: auto;
  }
</style>
