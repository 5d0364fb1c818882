<!-- @component Cards are seen to travel. Motion comes from comparing the page before and after a view. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import { useTable } from '../../net/table';
  import type { View } from '../../protocol.gen';
  import { animateChange, sightCards, type Sightings } from './flights';

  const table = useTable();
  let sky: HTMLElement;
  let before: View | undefined;
  let sightings: Sightings = new Map();

  const moving = () => !prefersReducedMotion.current && !document.hidden;

  $effect.pre(() => {
    void table.view;
    if (untrack(moving)) sightings = sightCards();
  });

  $effect(() => {
    const after = table.view;
    if (before && untrack(moving)) animateChange(sky, before, after, sightings);
    before = after;
  });
</script>

<div bind:this={sky} aria-hidden="true"></div>

<style>
  div {
    position: fixed;
    inset: 0;
    z-index: 20;
    overflow: clip;
    pointer-events: none;
  }
</style>
