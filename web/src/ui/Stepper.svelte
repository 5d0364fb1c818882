<!-- @component A number with − and +. It shows each step at once, and the table's value once saved. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { Eager } from './eager.svelte';
  import Icon from './Icon.svelte';
  import { toast } from './toasts.svelte';

  interface Props {
    label: string;
    value: number;
    min?: number;
    max?: number;
    /** May return a promise, such as that of `link.send`. */
    onchange: (value: number) => unknown;
    /** Waits for the taps to stop, where each change would be a line in the log. */
    patient?: boolean;
  }
  let { label, value, min = 0, max = 99, onchange, patient }: Props = $props();

  const eager = new Eager(
    () => value,
    (next) => onchange(next),
    untrack(() => (patient ? 450 : 0)),
  );
  const shown = $derived(eager.value);
  let typed = $state<string>();

  function step(by: number) {
    if (shown + by >= min && shown + by <= max) eager.value = shown + by;
  }

  function commit() {
    if (typed === undefined) return;
    const next = Math.round(Number(typed));
    typed = undefined;
    if (next < min || next > max) toast(`${label} must be from ${min} to ${max}.`, 'problem');
    else if (next !== shown) eager.value = next;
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
