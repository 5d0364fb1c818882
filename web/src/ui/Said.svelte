<!-- @component The server's words. Users' text within is set bold and cannot reorder the line. -->
<script lang="ts">
  let { text }: { text: string } = $props();

  const parts = $derived(text.split(/\u2068([^\u2069]*)\u2069/));
</script>

{#each parts as part, n (n)}{#if n % 2}<bdi>{part}</bdi>{:else}{part}{/if}{/each}

<style>
  bdi {
    font-weight: 650;
  }
</style>
