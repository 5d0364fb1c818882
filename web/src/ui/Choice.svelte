<!-- @component One of a few, as a joined row of toggle buttons. -->
<script lang="ts" generics="T">
  interface Props {
    label: string;
    options: readonly (readonly [value: T, text: string])[];
    value: T;
    onchange: (value: T) => unknown;
  }
  let { label, options, value, onchange }: Props = $props();
</script>

<div role="group" aria-label={label}>
  {#each options as [option, text] (text)}
    <button type="button" aria-pressed={option === value} onclick={() => onchange(option)}>
      {text}
    </button>
  {/each}
</div>

<style>
  div {
    display: inline-flex;
  }

  button {
    flex: auto;
    padding-inline: 0.6em;
    border-radius: 0;
    box-shadow: none;
  }

  button + button {
    margin-left: -1px;
  }

  button:hover,
  button:focus-visible {
    z-index: 1;
  }
</style>
