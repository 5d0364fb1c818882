<script lang="ts" generics="T">
  import { Eager } from './eager.svelte';

  interface Props {
    label: string;
    options: readonly (readonly [value: T, text: string])[];
    value: T;
    onchange: (value: T) => unknown;
  }
  let { label, options, value, onchange }: Props = $props();

  const id = $props.id();
  const chosen = new Eager(
    () => value,
    (next) => onchange(next),
  );
</script>

<div class="field">
  <span><label for={id}>{label}</label></span>
  <select {id} bind:value={chosen.value}>
    {#each options as [option, text] (option)}<option value={option}>{text}</option>{/each}
  </select>
</div>
