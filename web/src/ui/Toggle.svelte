<script lang="ts">
  import { Eager } from './eager.svelte';

  interface Props {
    label: string;
    title?: string;
    pressed: boolean;
    onchange: (pressed: boolean) => unknown;
  }
  let { label, title, pressed, onchange }: Props = $props();

  const on = new Eager(
    () => pressed,
    (next) => onchange(next),
  );
</script>

<button type="button" {title} aria-pressed={on.value} onclick={() => (on.value = !on.value)}>
  <bdi>{label}</bdi>
</button>

<style>
  button {
    padding-inline: 0.6em;
    font-size: var(--text-s);
  }
</style>
