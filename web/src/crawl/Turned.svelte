<!-- @component The frame of a test or reading: cards on the left, their meaning on the right. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from '../ui/Icon.svelte';

  interface Props {
    label: string;
    /** A CSS colour for the frame. */
    hue?: string;
    cards: Snippet;
    children: Snippet;
    onclear?: () => unknown;
  }
  let { label, hue, cards, children, onclear }: Props = $props();
</script>

<div class="plate" role="group" aria-label={label} style:--frame={hue}>
  <div class="cards">{@render cards()}</div>
  <div class="meaning">{@render children()}</div>
  {#if onclear}
    <button class="quiet muted" aria-label="Clear away: {label}" onclick={onclear}>
      <Icon name="close" />
    </button>
  {/if}
</div>

<style>
  .plate {
    position: relative;
    display: flex;
    align-items: start;
    gap: var(--pad);
    padding: var(--pad);
  }

  .cards {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    gap: 4px;
    max-width: 55%;
    perspective: 600px;
  }

  .cards > :global([data-card]) {
    animation: turn-up 320ms ease-out;
  }

  .meaning {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    gap: calc(var(--pad) / 3);
    min-width: 0;
  }

  .meaning > :global(:first-child) {
    padding-right: 1.5rem;
  }

  button {
    position: absolute;
    top: 2px;
    right: 2px;
    padding: 0;
  }

  @keyframes turn-up {
    from {
      rotate: y 90deg;
    }
  }
</style>
