<!-- @component An ornament: cards spread in front of a woodcut sunburst. -->
<script lang="ts">
  import Card from '../cards/Card.svelte';

  let { cards }: { cards: (string | null)[] } = $props();
</script>

<div class="fan" aria-hidden="true">
  {#each cards as card, n (n)}
    {const place = $derived(n - (cards.length - 1) / 2)}
    <div style:--place={place} style:z-index={card ? 1 : 0}><Card {card} /></div>
  {/each}
</div>

<style>
  .fan {
    position: relative;
    isolation: isolate;
    display: grid;
    justify-items: center;
    padding-bottom: calc(var(--card-w) * 0.25);
  }

  .fan::before {
    content: '';
    position: absolute;
    top: 50%;
    left: 50%;
    z-index: -1;
    width: calc(var(--card-w) * 6);
    aspect-ratio: 1.5;
    translate: -50% -50%;
    background: repeating-conic-gradient(
      transparent 0deg,
      var(--accent) 0.4deg 1.4deg,
      transparent 1.8deg 5deg
    );
    mask: radial-gradient(closest-side, #0006 20%, transparent 90%);
    pointer-events: none;
  }

  .fan > div {
    grid-area: 1 / 1;
    rotate: calc(var(--place) * 11deg);
    transform-origin: 50% 290%;
    animation: spread 600ms ease-out;
  }

  @keyframes spread {
    from {
      rotate: 0deg;
    }
  }
</style>
