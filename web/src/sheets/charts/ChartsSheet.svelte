<!-- @component The GM's own tables: a dungeon level's Meatgrinder, City events, maleficence. -->
<script lang="ts">
  import { useTable } from '../../net/table';
  import Icon from '../../ui/Icon.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import { closeSheet } from '../open.svelte';
  import ChartEditor from './ChartEditor.svelte';
  import ChartEntry from './ChartEntry.svelte';
  import { editing } from './draft.svelte';

  const table = useTable();
  const charts = $derived(table.view.gm?.charts ?? []);
  /** The chart just saved is shown as it was read. */
  let saved = $state<number | null>(null);

  function finish(id: number | null) {
    saved = id;
    editing.draft = null;
  }
</script>

<Sheet title="Your own tables" onclose={closeSheet}>
  {#if editing.draft}
    <ChartEditor bind:draft={editing.draft} ondone={finish} />
  {:else}
    <p class="muted">
      A dungeon level’s Meatgrinder, City events, maleficence: anything looked up by a card. Only
      you see an entry, until you show it.
    </p>
    <button
      class={{ primary: !charts.length }}
      onclick={() => (editing.draft = { id: null, name: '', keyed: null, text: '' })}
    >
      <Icon name="plus" /> New table
    </button>
    {#each charts as chart (chart.id)}
      <ChartEntry {chart} open={chart.id === saved} />
    {/each}
  {/if}
</Sheet>
