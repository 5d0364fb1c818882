<!-- @component Writes a new line on the roster, or rewrites one. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { useTable } from '../../net/table';
  import type { EntryView } from '../../protocol.gen';
  import { Draft } from '../../ui/drafts.svelte';
  import Stepper from '../../ui/Stepper.svelte';

  interface Props {
    kind: EntryView['kind'];
    entry?: EntryView;
    ondone?: () => void;
  }
  let { kind, entry, ondone }: Props = $props();

  const table = useTable();
  const draft = new Draft(
    untrack(() => `${kind} ${entry?.id ?? 'new'}`),
    () => ({ text: entry?.text ?? '', gold: entry?.gold ?? 0, steps: entry?.steps ?? 0 }),
  );

  async function onsubmit(event: Event) {
    event.preventDefault();
    const written = $state.snapshot(draft.value);
    if (!(await table.link.send({ type: 'write_entry', kind, entry: entry?.id, ...written })))
      return;
    if (draft.value.text === written.text) draft.discard();
    ondone?.();
  }
</script>

<form class="row" {onsubmit}>
  <input
    aria-label={entry ? `The ${kind}` : `A new ${kind}`}
    placeholder="A new {kind}"
    dir="auto"
    autocomplete="off"
    maxlength="200"
    bind:value={draft.value.text}
  />
  {#if kind !== 'deed'}
    {const [field, label] = $derived(
      kind === 'contract' ? (['gold', 'Gold'] as const) : (['steps', 'Steps'] as const),
    )}
    <div class="row">
      <span class="hint" aria-hidden="true">{label}</span>
      <Stepper
        {label}
        value={draft.value[field]}
        max={field === 'gold' ? 99_999 : 99}
        onchange={(next) => (draft.value[field] = next)}
      />
    </div>
  {/if}
  <button disabled={!draft.value.text.trim()}>{entry ? 'Save' : `Add ${kind}`}</button>
</form>

<style>
  form {
    flex: 1;
  }

  input {
    flex: 1 1 12rem;
  }
</style>
