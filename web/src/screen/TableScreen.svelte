<!-- @component The whole table on one screen. The page itself never scrolls. -->
<script lang="ts">
  import Invitation from '../adventurer/making/Invitation.svelte';
  import { Composer, provideComposer } from '../challenge/composer.svelte';
  import Abilities from '../challenge/dock/Abilities.svelte';
  import Compose from '../challenge/dock/Compose.svelte';
  import Dock from '../challenge/dock/Dock.svelte';
  import PromptBar from '../challenge/dock/PromptBar.svelte';
  import Asks from '../challenge/present/Asks.svelte';
  import Present from '../challenge/present/Present.svelte';
  import Handed from '../crawl/handouts/Handed.svelte';
  import Welcome from '../city/roster/Welcome.svelte';
  import { useTable } from '../net/table';
  import StandInNotice from '../practice/StandInNotice.svelte';
  import { isTesting } from '../table/fate/happenings.svelte';
  import Tests from '../table/fate/Tests.svelte';
  import Magic from '../table/magic/Magic.svelte';
  import Piles from '../table/piles/Piles.svelte';
  import { cramped, narrow, preferences, screen, short } from '../table/screen.svelte';
  import { lazy } from '../ui/lazy';
  import More from '../ui/More.svelte';
  import Announcer from './attention/Announcer.svelte';
  import Attention from './attention/Attention.svelte';
  import Keys from './attention/Keys.svelte';
  import Motion from './attention/Motion.svelte';
  import NewAddress from './attention/NewAddress.svelte';
  import Display from './Display.svelte';
  import Drawers from './Drawers.svelte';
  import LastLine from './side/LastLine.svelte';
  import Side from './side/Side.svelte';
  import { PHASES } from './phases';
  import TopBar from './TopBar.svelte';
  import '../table/table.css';

  const Maleficence = lazy(() => import('../table/magic/Maleficence.svelte'));

  const table = useTable();
  const composer = provideComposer(new Composer(table));

  const { round, phase, enemies, zones, seat, practice } = $derived(table.view);
  // The zones of the last fight are no reason to hide a map.
  const sceneSet = $derived(enemies.length > 0 || (zones.length > 1 && !table.view.crawl.map));
  /** The board is on show: in a Challenge, or while its scene is set. */
  const staging = $derived(
    !!round || (screen.between ? screen.between === 'scene' : sceneSet && phase === 'crawl'),
  );
  const parts = $derived(PHASES[staging ? 'challenge' : phase] ?? PHASES.crawl!);
  const crawling = $derived(parts === PHASES.crawl);
  const looming = $derived(table.view.gm && table.view.maleficence[0]);
  const display = $derived(preferences.display && !seat);
  const wide = $derived(!narrow.current);
  const roomy = $derived(wide && !display);
  const whole = $derived(!!parts.whole?.(table.view));
  const beside = $derived(roomy && !whole);
  /** The log's last line gives way to a play, and on a small phone to the GM's larger hand. */
  const busy = $derived(
    !!composer.card || table.view.pending.length > 0 || (short.current && !!table.view.gm),
  );

  // A card that is dealt again must not come back already chosen.
  $effect.pre(() => {
    void round;
    composer.clear();
  });

  // A new scene, or the end of a Challenge, is worth more than an old choice of tab.
  const challenge = $derived(round > 0);
  const quietPhase = $derived(phase === 'challenge' ? 'crawl' : phase);
  const newScene = $derived(sceneSet && quietPhase === 'crawl');
  $effect.pre(() => {
    void [newScene, quietPhase];
    screen.between = null;
  });
  let fought = false;
  $effect.pre(() => {
    if (fought && !challenge) screen.between = 'crawl';
    fought = challenge;
  });
</script>

<div class={['table', { beside, reading: screen.panel === 'reference' }]}>
  <TopBar {staging} {roomy} {beside} />
  <main class={{ stacked: !staging && !(crawling && table.view.gm) }}>
    <div class="field-of-play">
      <div class="ground" inert={!wide && !!screen.panel}>
        {#if crawling && !roomy && !whole && !(short.current && isTesting(table.view))}<Piles
          />{/if}
        <div class="fill"><parts.screen /></div>
        {#if staging && !beside && (display || !busy)}<LastLine />{/if}
      </div>
      {#if beside || screen.panel}<Side Aside={parts.aside} over={!beside} />{/if}
    </div>
    <div class="near">
      <!-- Above all that is pressed, so that nothing moves when a tip comes or goes. -->
      {#if practice && seat}
        {#await import('../practice/Coach.svelte') then { default: Coach }}<Coach />{/await}
      {/if}
      <StandInNotice />
      {#if !(cramped.current && composer.card)}<Magic />{/if}
      {#if seat && !practice}<Welcome />{/if}
      <Invitation />
      <div class="present" hidden={cramped.current && !!screen.panel}>
        <div class="panels">
          {#if looming}<Maleficence {looming} />{/if}
          {#if !crawling}<Tests compact />{/if}
          {#if !wide}
            <Present />
            {#if !(cramped.current && composer.card)}<Asks />{/if}
            <Compose />
            <Abilities />
          {/if}
        </div>
        <More />
      </div>
      <div class={['strip', { awaited: table.view.awaited }]}>
        {#if wide}<Present />{/if}
        <PromptBar>
          {#if parts.buttons}<parts.buttons />{/if}
        </PromptBar>
      </div>
      {#if seat}<Dock {staging} />{/if}
    </div>
  </main>
</div>

<Drawers />
{#if display}<Display />{/if}
<Announcer />
<Attention />
{#if !table.view.gm}<Handed />{/if}
{#if table.view.gm && !practice}<NewAddress />{/if}
<Keys />
<Motion />

<style>
  .table {
    position: fixed;
    inset: 0;
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    padding: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom)
      env(safe-area-inset-left);
    overflow: clip;
    --side: clamp(16rem, 21vw, 24rem);
  }

  .reading {
    --side: clamp(19rem, 28vw, 30rem);
  }

  main,
  .near,
  .panels,
  .ground {
    display: flex;
    flex-direction: column;
    gap: var(--gap-s);
    min-width: 0;
    min-height: 0;
  }

  main {
    --rim: var(--gap-s);
    padding: var(--rim);
  }

  .field-of-play {
    position: relative;
    flex: 1 1 0;
    min-height: 4.5rem;
  }

  .ground {
    position: absolute;
    inset: 0;
  }

  .beside .ground {
    right: calc(var(--side) + var(--gap));
  }

  .strip {
    display: flex;
    flex: none;
    gap: var(--gap-l);
    margin-inline: calc(-1 * var(--rim));
    padding-inline: var(--rim);
    border-block: 1px solid var(--line);
    background: var(--surface);
  }

  .strip.awaited {
    border-color: color-mix(in srgb, var(--accent) 70%, transparent);
  }

  .near:not(:has(:global(:is(.choices > *, .dock:not(.idle))))) .strip {
    margin-bottom: calc(-1 * var(--rim));
    border-bottom: 0;
  }

  @media (min-width: 1100px) {
    main {
      --rim: var(--gap);
      gap: var(--gap);
    }

    .strip {
      align-items: center;
      min-height: 3.9rem;
    }
  }

  .fill {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
  }

  .present {
    position: relative;
    min-height: 0;
    max-height: 42dvh;
    overflow-y: auto;
    overscroll-behavior: contain;
  }

  .present:has(> :global(* > .more)) {
    --pinned: calc(var(--strip) + 3px);
  }

  .present:not(:has(.panels > :global(*))) {
    display: none;
  }

  /* A phone on its side: the board on the left, and all that is at hand on the right. */
  @media (max-height: 560px) and (orientation: landscape) {
    main:not(.stacked) {
      flex-direction: row;
    }

    main:not(.stacked) .near {
      flex: 0 0 min(54%, 27rem);
      justify-content: safe end;
      overflow: hidden auto;
    }

    main:not(.stacked) .strip {
      --rim: 0px;
    }

    .present {
      max-height: none;
    }
  }
</style>
