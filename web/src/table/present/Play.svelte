<!-- @component One played action with its sum and likely outcome, until the GM applies it. -->
<script lang="ts">
  import Card from '../../cards/Card.svelte';
  import { offersOf } from '../../net/offers';
  import { useTable } from '../../net/table';
  import type { PlayView } from '../../protocol.gen';
  import { openSheet } from '../../sheets/open.svelte';
  import Said from '../../ui/Said.svelte';
  import { useComposer } from '../composer.svelte';
  import OfferButton from '../OfferButton.svelte';
  import { cramped } from '../screen.svelte';
  import Amendments from './Amendments.svelte';
  import Outcomes from './Outcomes.svelte';

  let { play }: { play: PlayView } = $props();

  const TIMINGS = {
    turn: '',
    minor: 'Minor action',
    fool: 'The Fool',
    interrupt: 'Interrupt',
    vigilance: 'Vigilance',
  };

  const table = useTable();
  const composer = useComposer();
  const apply = $derived(
    offersOf(table.view, 'apply').find(({ command }) => command.play === play.id && !command.void),
  );
  const cards = $derived([...play.cards, ...play.answers.map(({ card }) => card)]);
  // A phone cannot hold this and a play being put together at full size.
  const brief = $derived(cramped.current && !!composer.action);
</script>

<div class={['play', 'plate', { brief }]}>
  <div class="cards" data-place="play" data-from={play.actor}>
    {#each cards as card (card)}<span><Card {card} /></span>{/each}
  </div>
  <div class="words">
    <p>
      {#if TIMINGS[play.timing]}<span class="chip">{TIMINGS[play.timing]}</span>{/if}
      <Said text={play.title} />
    </p>
    <Outcomes {play} />
    {#each brief ? [] : play.exceptions as exception, n (n)}
      <p class="hint">Exception: {exception}</p>
    {/each}
  </div>
  {#if !brief}
    <div class="amend"><Amendments {play} /></div>
    {#if apply}
      <div class="apply">
        <OfferButton offer={apply} primary={apply.expected} aria-keyshortcuts="Y">
          <span>
            Apply{#if play.result}: <Said text={play.result} />{/if}
          </span>
        </OfferButton>
        <button onclick={() => openSheet({ kind: 'ruling', play: play.id })}>
          Rule otherwise…
        </button>
      </div>
    {/if}
  {/if}
</div>

<style>
  .play {
    --frame: var(--accent);
    --card-w: 2.4rem;
    --figure: 1.3rem;
    display: grid;
    grid-template:
      'cards words' auto
      'amend amend' auto
      'apply apply' auto / auto minmax(0, 1fr);
    column-gap: var(--gap);
    padding: var(--gap);
  }

  .brief {
    --card-w: 1.9rem;
    --figure: 1.05rem;
    padding-block: var(--gap-s);
    font-size: var(--text-s);
  }

  .cards {
    display: flex;
    flex-wrap: wrap;
    grid-area: cards;
    align-content: start;
    gap: 3px;
    max-width: calc(var(--card-w) * 2 + 3px);
  }

  .words {
    display: grid;
    grid-area: words;
    align-content: center;
    gap: 2px;
    line-height: 1.25;
  }

  .amend {
    grid-area: amend;
  }

  .apply {
    display: flex;
    flex-direction: row-reverse;
    grid-area: apply;
    gap: var(--gap-s);
    padding-top: var(--gap-s);
  }

  .apply > :global(:first-child) {
    flex: 1;
  }

  @media (min-width: 700px) and (min-height: 561px) {
    .play {
      --card-w: 4.3rem;
      --figure: 1.7rem;
      grid-template:
        'cards words apply' 1fr
        'cards amend apply' auto / auto minmax(0, 1fr) auto;
      column-gap: var(--gap-l);
      padding: 0.75rem;
    }

    .cards {
      max-width: calc(var(--card-w) * 4 + 9px);
    }

    .apply {
      flex-direction: column;
      align-self: end;
      width: 12rem;
      padding: 0;
    }

    .apply > :global(:first-child) {
      min-height: 3.6rem;
      font-size: 1.05rem;
    }
  }
</style>
