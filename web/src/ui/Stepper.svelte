<!-- @component A number with − and +. It shows each step at once, and the table's value once saved. -->
<script lang="ts">
  import Icon from './Icon.svelte';

  interface Props {
    label: string;
    value: number;
    min?: number;
    max?: number;
    /** May return a promise, such as that of `link.send`. */
    onchange: (value: number) => unknown;
  }
  let { label, value, min = 0, max = 99, onchange }: Props = $props();

  let wanted = $state<number>();
  let typed = $state<string>();
  let saving = false;
  const shown = $derived(wanted ?? value);

  // One change is saved at a time, so quick taps cannot overtake or cancel each other.
  async function set(next: number) {
    wanted = next;
    if (saving) return;
    saving = true;
    for (let saved: number | undefined; saved !== wanted;) await onchange((saved = wanted));
    saving = false;
    wanted = undefined;
  }

  function step(by: number) {
    if (shown + by >= min && shown + by <= max) set(shown + by);
  }

  function commit() {
    if (typed === undefined) return;
    const next = Math.round(Number(typed));
    typed = undefined;
    if (next !== shown) set(Math.min(max, Math.max(min, next)));
  }
</script>

<span class="stepper">
  <button
    type="button"
    aria-label="Lower {label}"
    aria-disabled={shown <= min}
    onclick={() => step(-1)}
  >
    <Icon name="minus" />
  </button>
  <input
    class="number"
    type="number"
    aria-label={label}
    {min}
    {max}
    value={typed ?? shown}
    onfocus={(event) => event.currentTarget.select()}
    oninput={(event) => (typed = event.currentTarget.value)}
    onchange={commit}
    onblur={commit}
  />
  <button
    type="button"
    aria-label="Raise {label}"
    aria-disabled={shown >= max}
    onclick={() => step(1)}
  >
    <Icon name="plus" />
  </button>
</span>

<style>
  .stepper {
    --icon: 0.85em;
    display: inline-flex;
  }

  button {
    padding: 0;
    box-shadow: none;
  }

  input {
    width: 2.75rem;
    margin-inline: -1px;
    padding: 0;
    border-radius: 0;
    font-size: 1.35rem;
    text-align: center;
    appearance: textfield;
  }

  input::-webkit-inner-spin-button {
    appearance: none;
  }
</style>
