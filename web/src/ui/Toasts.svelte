<script lang="ts">
  import { onMount } from 'svelte';
  import Said from './Said.svelte';
  import { toasts } from './toasts.svelte';

  const id = $props.id();

  onMount(() => {
    toasts.hosts.push(id);
    return () => (toasts.hosts = toasts.hosts.filter((host) => host !== id));
  });
</script>

<div class="toasts" aria-live="polite">
  {#if toasts.hosts.at(-1) === id}
    {#each toasts.list as toast (toast.id)}
      <p class={{ refusal: toast.tone === 'problem' }}><Said text={toast.text} /></p>
    {/each}
  {/if}
</div>

<style>
  .toasts {
    position: fixed;
    inset: 3.75rem var(--gap) auto;
    z-index: 100;
    display: grid;
    justify-items: center;
    gap: var(--gap-s);
    pointer-events: none;
  }

  p {
    max-width: 32rem;
    padding: var(--gap) var(--gap-l);
    border: 1px solid var(--ink);
    background: var(--paper);
    box-shadow: var(--shadow);
    color: var(--ink);
    outline: 1px solid;
    outline-offset: -4px;
  }

  .refusal {
    background: var(--blood);
    color: var(--paper);
  }
</style>
