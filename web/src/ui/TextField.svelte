<!-- @component Text that is saved on Enter or on leaving it. Until then, no update disturbs it. -->
<script lang="ts">
  interface Props {
    label: string;
    value: string;
    /** If it gives false, as a refused `link.send` does, the text stays to be mended. */
    onchange: (value: string) => unknown;
    rows?: number;
    placeholder?: string;
  }
  let { label, value, onchange, rows, placeholder }: Props = $props();

  let typed = $state<string>();
  let refused = $state<string>();

  async function save() {
    const text = typed;
    if (text === undefined || text === refused) return;
    if (text !== value && (await onchange(text)) === false) refused = text;
    else if (typed === text) typed = refused = undefined;
  }

  const control = $derived({
    value: typed ?? value,
    placeholder,
    dir: 'auto' as const,
    autocomplete: 'off' as const,
    'aria-invalid': typed !== undefined && typed === refused,
    oninput: (event: { currentTarget: { value: string } }) => (typed = event.currentTarget.value),
    onchange: save,
    onblur: save,
  });
</script>

<label class="field">
  <span>{label}</span>
  {#if rows}<textarea {rows} {...control}></textarea>{:else}<input {...control} />{/if}
</label>

<style>
  [aria-invalid='true'] {
    border-color: var(--danger);
    box-shadow: 0 0 0 1px var(--danger);
  }
</style>
