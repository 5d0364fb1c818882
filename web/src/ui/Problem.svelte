<script lang="ts">
  import Said from './Said.svelte';

  let { text }: { text: string } = $props();
</script>

{#if text}<p class="problem" role="alert"><Said {text} /></p>{/if}
