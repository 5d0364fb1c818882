<!-- @component A card's printed side. Small, it is a numeral over a suit; large, a woodcut. -->
<script lang="ts">
  import Icon from '../ui/Icon.svelte';
  import { face, SUIT_ICONS } from './names';
  import { pips } from './pips';

  let { card }: { card: string } = $props();

  const { value, suit, kind, name, picture } = $derived(face(card));
  const spots = $derived(suit ? pips(value) : []);
</script>

<span class="face {kind}" aria-hidden="true">
  <span class="index">
    <span class="number">{value}</span>
    <span class={['mark', { major: !suit }]}>
      <Icon name={suit ? SUIT_ICONS[suit] : picture} />
    </span>
  </span>
  <span class={['picture', { rays: !spots.length }]}>
    {#each spots as { x, y, size }, n (n)}
      <span
        class={['pip', { turned: x < 50 }]}
        style:left="{x}%"
        style:top="{y}%"
        style:width="{size}%"
      >
        <Icon name={picture} />
      </span>
    {:else}
      <Icon name={picture} />
    {/each}
  </span>
  <span class={['title name', { long: name.length > 13 }]}>{name}</span>
</span>

<style>
  .face {
    --hue: var(--ink);
    --ground: var(--paper);
    --worn: var(--paper-aged);
    --halo: color-mix(in srgb, var(--hue) 13%, var(--paper));
    position: absolute;
    inset: 0;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    background: var(--ground);
    box-shadow: inset 0 0 14cqw var(--worn);
    color: var(--hue);
  }

  .swords {
    --hue: var(--ink-swords);
  }

  .pentacles {
    --hue: var(--ink-pentacles);
  }

  .cups {
    --hue: var(--ink-cups);
  }

  .wands {
    --hue: var(--ink-wands);
  }

  .fool {
    --hue: var(--ink-fool);
    --halo: #e9c46a;
  }

  .lesser {
    --halo: #dfb65e;
  }

  .greater {
    --hue: var(--paper);
    --ground: #17100d;
    --worn: #000;
    --halo: #8f1d20;
  }

  .index {
    --icon: 62cqw;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 2cqw;
    margin: 4cqw;
    border: 1px solid;
    border-radius: 4cqw;
  }

  .number {
    font-size: 76cqw;
    line-height: 0.85;
    letter-spacing: -0.03em;
  }

  .mark {
    display: grid;
  }

  .picture,
  .title {
    display: none;
  }

  @container card (min-width: 2.75rem) {
    .number {
      font-size: 64cqw;
    }

    .index {
      --icon: 68cqw;
      gap: 5cqw;
    }
  }

  @container card (min-width: 4.25rem) {
    .face {
      grid-template-rows: 36cqw minmax(0, 1fr) auto;
      padding: 4cqw;
    }

    .index {
      --icon: 25cqw;
      flex-direction: row;
      justify-content: space-between;
      margin: 0;
      padding: 2cqw 5cqw 0;
      border: 1.5cqw solid;
      border-bottom: 0;
      border-radius: 3cqw 3cqw 0 0;
    }

    .number {
      font-size: 41cqw;
    }

    /* A major has no suit: a lozenge, open or filled, marks the lesser or greater doom. */
    .major {
      --icon: 0;
      width: 10cqw;
      height: 10cqw;
      margin-right: 4cqw;
      border: 1.5cqw solid;
      rotate: 45deg;
    }

    .greater .major {
      background: #c8322f;
    }

    .fool .major {
      border-radius: 50%;
    }

    .picture {
      --icon: 76cqw;
      position: relative;
      display: grid;
      place-items: center;
      border: 1.5cqw solid;
      border-top: 1px solid;
      background: repeating-linear-gradient(var(--halo) 0 1px, transparent 1px 3px);
    }

    .rays {
      background:
        radial-gradient(circle, var(--halo) 31cqw, transparent calc(31cqw + 1px)),
        repeating-conic-gradient(transparent 0deg, var(--halo) 1deg 4deg, transparent 5deg 10deg);
    }

    .pip {
      --icon: 100%;
      position: absolute;
      display: grid;
      aspect-ratio: 1;
      translate: -50% -50%;
    }

    .turned {
      scale: -1 1;
    }
  }

  @container card (min-width: 5.5rem) {
    .title {
      display: block;
      border-radius: 0 0 3cqw 3cqw;
      background: var(--hue);
      color: var(--ground);
      font-size: 12.5cqw;
      line-height: 17cqw;
      text-align: center;
      white-space: nowrap;
    }

    .long {
      font-size: 10.6cqw;
    }
  }
</style>
