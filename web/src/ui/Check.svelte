<script lang="ts">
  import { Eager } from './eager.svelte';

  interface Props {
    label: string;
    hint?: string;
    checked: boolean;
    onchange: (checked: boolean) => unknown;
  }
  let { label, hint, checked, onchange }: Props = $props();

  const on = new Eager(
    () => checked,
    (next) => onchange(next),
  );
</script>

<label class="check">
  <input type="checkbox" bind:checked={on.value} />
  <span>
    {label}
    {#if hint}<span class="hint">{hint}</span>{/if}
  </span>
</label>

<style>
  .hint {
    display: block;
  }
</style>
