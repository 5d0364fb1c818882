<!-- @component A dead end, explained, with the way out. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Doorway from './Doorway.svelte';

  let { title, card, children }: { title: string; card: string; children: Snippet } = $props();
</script>

<svelte:head><title>{title} · Card Table</title></svelte:head>

<Doorway cards={[null, card, null]}>
  <h1>{title}</h1>
  {@render children()}
  <a class="button" href="./">Go to the front page</a>
</Doorway>
