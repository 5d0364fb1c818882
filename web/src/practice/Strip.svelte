<!-- @component A line of advice and its buttons. It takes room of its own, so it covers nothing. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { label, children }: { label: string; children: Snippet } = $props();
</script>

<section aria-label={label}>{@render children()}</section>

<style>
  section {
    display: flex;
    align-items: center;
    gap: var(--gap-s);
    padding: 2px 2px 2px var(--gap);
    border: 1px solid var(--line);
    border-left: 4px solid var(--accent);
    border-radius: var(--radius);
    background: var(--hatch) var(--raised);
    line-height: 1.25;
  }

  section > :global(p) {
    flex: 1;
    min-width: 0;
    padding-block: 2px;
  }

  section > :global(button) {
    flex: none;
  }

  @media (max-width: 600px), (max-height: 560px) {
    section {
      font-size: var(--text-s);
    }
  }
</style>
