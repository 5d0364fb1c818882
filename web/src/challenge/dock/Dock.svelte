<!-- @component The hand, and beside it what the chosen card can do. On a wide screen it keeps its
height through a round and holds all that is asked of a seat, so the board never moves. -->
<script lang="ts">
  import { useTable } from '../../net/table';
  import { narrow, short } from '../../table/screen.svelte';
  import { useComposer } from '../composer.svelte';
  import MinorHint from '../pace/MinorHint.svelte';
  import Asks from '../present/Asks.svelte';
  import PlayControls from '../present/PlayControls.svelte';
  import { shownPlay } from '../present/shown.svelte';
  import Abilities from './Abilities.svelte';
  import Actions from './Actions.svelte';
  import CardUses from './CardUses.svelte';
  import Compose from './Compose.svelte';
  import GmDraw from './GmDraw.svelte';
  import Hand from './Hand.svelte';
  import OwnCards from './OwnCards.svelte';

  /** The board is on show, so enemies can be added and a Challenge dealt. */
  let { staging }: { staging: boolean } = $props();

  const table = useTable();
  const composer = useComposer();
  const { stage, phase, hand, gm } = $derived(table.view);
  const play = $derived(shownPlay(table.view.pending));
  const dealing = $derived(stage === 'crawl' || stage === 'between');
  const wide = $derived(!narrow.current);
</script>

<div class={['dock', { idle: stage === 'crawl' && !hand.length }]}>
  <div class="hand"><Hand /></div>
  <div class={['choices', { playing: composer.offers.length }]}>
    {#if composer.offers.length}
      {#if wide || !(composer.ability || (short.current && composer.action))}<Actions />{/if}
      {#if wide}<div class="beside"><Compose /><Abilities /></div>{/if}
    {:else if composer.card || composer.fool}
      <CardUses />
    {:else}
      {#if wide}
        <Asks />
        {#if play}{#key play.id}<PlayControls {play} />{/key}{/if}
        <Abilities />
      {/if}
      {#if gm && dealing && (staging || (phase === 'crawl' && !gm.dungeon.desk))}<GmDraw
          draw={gm.draw}
        />{/if}
      <OwnCards />
      <MinorHint />
      {#if hand.length && !play && !dealing && wide}
        <p class="hint">Pick a card to see what it can do.</p>
      {/if}
    {/if}
  </div>
</div>

<style>
  .dock {
    --card-w: clamp(3.4rem, 9.5dvh, 7rem);
    display: flex;
    flex: none;
    flex-direction: column-reverse;
    gap: var(--gap-s);
  }

  .choices,
  .beside {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: safe center;
    gap: var(--gap-s);
  }

  p {
    font-style: italic;
    text-align: center;
  }

  p:not(:only-child),
  .choices:not(:has(*)),
  .idle:not(:has(.choices > :global(*))),
  .idle .hand {
    display: none;
  }

  @media (max-height: 640px) {
    .dock {
      --card-w: 2.9rem;
    }
  }

  /* A phone on its side: the choices scroll before the hand leaves the screen. */
  @media (max-height: 560px) and (orientation: landscape) {
    .dock:has(.playing) {
      flex-shrink: 1;
      min-height: 0;
    }

    .playing {
      min-height: var(--target);
      overflow-y: auto;
    }
  }

  @media (min-width: 1100px) {
    .dock {
      --card-w: 6.05rem;
      flex-direction: row;
      gap: var(--gap-l);
    }

    .dock:not(.idle) {
      height: max(11rem, 4 * var(--target) + 2.4rem);
    }

    .hand {
      container-type: inline-size;
      flex: 0 0 31%;
      align-self: end;
      min-width: 0;
    }

    .choices {
      flex: 1;
      min-width: 0;
      padding-bottom: 2px;
      overflow: hidden auto;
    }

    /* Apply keeps its corner, whatever else is asked. */
    .choices:has(:global(.apply)) {
      margin-right: 16.5rem;
    }

    .choices :global(.apply) {
      position: fixed;
      inset: auto var(--rim) var(--rim) auto;
      height: 10.4rem;
    }

    .playing {
      display: flex;
      align-content: stretch;
      gap: var(--gap-l);
    }

    .beside {
      flex: 1;
      min-width: 0;
      overflow-y: auto;
    }

    .beside:has(:global(.abilities)) {
      align-content: start;
    }

    /* However many choices scroll above it, Play stays in sight. */
    .beside :global(.finish) {
      position: sticky;
      bottom: 0;
    }

    .choices :global(.option) {
      gap: var(--gap-s);
      padding: 2px var(--gap-s);
    }

    .choices :global(:is(.option, form button) .name) {
      font-size: 1.05rem;
    }

    .playing:has(> :global(.all)) .beside {
      display: none;
    }
  }
</style>
