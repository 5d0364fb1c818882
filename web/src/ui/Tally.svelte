<!-- @component Boxes to mark off from the left, as on a paper sheet. -->
<script lang="ts">
  import { Eager } from './eager.svelte';
  import Icon from './Icon.svelte';

  interface Props {
    /** Of one box: "Armor Notch". */
    label: string;
    value: number;
    boxes: number;
    onchange: (value: number) => unknown;
  }
  let { label, value, boxes, onchange }: Props = $props();

  const marked = new Eager(
    () => value,
    (next) => onchange(next),
  );
</script>

<span>
  {#each { length: boxes }, n (n)}
    <button
      type="button"
      aria-label="{label} {n + 1}"
      title={label}
      aria-pressed={n < marked.value}
      onclick={() => (marked.value = n < marked.value ? n : n + 1)}
    >
      {#if n < marked.value}<Icon name="close" />{/if}
    </button>
  {/each}
</span>

<style>
  span {
    display: inline-flex;
    gap: 3px;
  }

  button {
    padding: 0;
    border-style: dashed;
    background: var(--hatch);
    box-shadow: none;
  }

  button[aria-pressed='true'] {
    border: 2px solid;
    color: var(--danger);
  }
</style>
