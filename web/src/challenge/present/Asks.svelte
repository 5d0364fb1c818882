<!-- @component Small questions that hold nobody up: a Wound, a discard, leave to reach a deck. -->
<script lang="ts">
  import { offersOf } from '../../net/offers';
  import { useTable } from '../../net/table';
  import { nameOf } from '../../table/lookup';
  import OfferButton from '../../table/OfferButton.svelte';
  import Said from '../../ui/Said.svelte';
  import Choices from './Choices.svelte';
  import Wound from './Wound.svelte';

  const table = useTable();
  const view = $derived(table.view);
  const marks = $derived(offersOf(view, 'choose_wound'));
  const wounds = $derived(
    view.wounds.filter(({ id }) => marks.some(({ command }) => command.wound === id)),
  );
  const fumbles = $derived(offersOf(view, 'fumble'));
  const forced = $derived(offersOf(view, 'demand_discard').filter(({ command }) => command.force));
  const requests = $derived(offersOf(view, 'set_reach').filter(({ choose }) => choose.reach));
  const newcomers = $derived(offersOf(view, 'draw').filter(({ command }) => command.seat));

  /** The Wound that the GM has opened. */
  let opened = $state<number>();
  const own = $derived(view.role === 'player');
  const open = $derived(own ? wounds[0] : wounds.find(({ id }) => id === opened));
</script>

{#if open}{#key open.adventurer}<Wound wound={open} />{/key}{/if}

<Choices />

{#if own && fumbles.length}
  <div class="panel row" role="group" aria-label="Disarmed">
    <p>Disarmed. You pick what falls:</p>
    {#each fumbles as offer (offer.command.item)}<OfferButton {offer} />{/each}
  </div>
{/if}

{#each view.secrets.queued.filter(({ stopped }) => stopped) as { card, title, stopped } (card)}
  <div class="panel row" role="alert">
    <p class="grow">No longer possible: <Said text={title} />. {stopped}</p>
    <OfferButton offer={{ command: { type: 'take_back', card }, label: 'Take it back' }} primary />
  </div>
{/each}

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
      {const { seat } = $derived(offer.command)}
      {const once = $derived(offersOf(view, 'give_leave').find((it) => it.command.seat === seat))}
      <span><bdi>{nameOf(view, seat)}</bdi> asks to {once?.label ?? 'reach into the decks'}.</span>
      {#if once}
        <OfferButton offer={once} primary>Allow once</OfferButton>
        <OfferButton offer={once} fields={{ lasting: true }}>Always allow</OfferButton>
      {:else}
        <OfferButton {offer} fields={{ reach: 'yes' }}>Always allow</OfferButton>
      {/if}
      <OfferButton {offer} fields={{ reach: 'no' }}>No</OfferButton>
    {/each}
  </div>
{/if}

<style>
  .panel {
    padding: var(--gap-s) var(--gap);
    font-size: var(--text-s);
  }

  .errands {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 4px;
    padding-bottom: 2px;
    font-size: var(--text-xs);
  }
</style>
