<!-- @component A facedown card. Its owner, and nobody else, has a tab that says what it is. -->
<script lang="ts">
  import Card from '../cards/Card.svelte';
  import { cardLabel, face, SUIT_ICONS } from '../cards/names';
  import Icon from '../ui/Icon.svelte';

  let { own, back }: { own?: string; back: 'minor' | 'major' } = $props();
</script>

<span class="hidden-card" data-own={own}>
  <Card {back} />
  {#if own}
    {const { value, suit } = $derived(face(own))}
    <span class="tab number" role="img" aria-label="Only you see: {cardLabel(own)}">
      {value}{#if suit}<Icon name={SUIT_ICONS[suit]} />{/if}
    </span>
  {/if}
</span>

<style>
  .hidden-card {
    position: relative;
    display: block;
    width: var(--card-w);
  }

  .tab {
    --icon: 0.7em;
    position: absolute;
    /* Wider than a small card, if its figures need the room. */
    inset: auto auto 2px 50%;
    min-width: calc(100% - 4px);
    translate: -50%;
    display: flex;
    align-items: center;
    justify-content: center;
    padding: 1px;
    border-radius: 2px;
    background: var(--paper);
    color: var(--ink);
    font-size: max(0.9rem, calc(var(--card-w) * 0.4));
  }
</style>
