<!-- @component Our value and suit, laid over a picture from the group's own deck. -->
<script lang="ts">
  import Icon from '../ui/Icon.svelte';
  import { face, SUIT_ICONS } from './names';

  let { card }: { card: string } = $props();

  const { value, suit, kind } = $derived(face(card));
</script>

<span class="tab {kind}" aria-hidden="true">
  <span class="number">{value}</span>
  {#if suit}<Icon name={SUIT_ICONS[suit]} />{:else}<span class="lozenge"></span>{/if}
</span>

<style>
  .tab {
    --size: max(min(60cqw, 23px), 33cqw);
    --icon: calc(var(--size) * 0.76);
    position: absolute;
    top: 0;
    left: 0;
    display: grid;
    justify-items: center;
    min-width: var(--size);
    padding: 3cqw 3cqw 4cqw;
    border-radius: 0 0 8cqw;
    background: var(--paper);
    box-shadow:
      0 0 0 1px currentColor,
      0 0 4px 1px #0008;
    color: var(--ink);
  }

  .number {
    font-size: var(--size);
    line-height: 0.9;
    letter-spacing: -0.03em;
  }

  .lozenge {
    width: calc(var(--size) * 0.34);
    margin: calc(var(--size) * 0.12);
    border: 1.5px solid;
    aspect-ratio: 1;
    rotate: 45deg;
  }

  .swords {
    color: var(--ink-swords);
  }

  .pentacles {
    color: var(--ink-pentacles);
  }

  .cups {
    color: var(--ink-cups);
  }

  .wands {
    color: var(--ink-wands);
  }

  .fool {
    color: var(--ink-fool);
  }

  .fool .lozenge {
    border-radius: 50%;
  }

  .greater {
    background: var(--ink);
    color: var(--paper);
  }

  .greater .lozenge {
    background: #c8322f;
  }
</style>
