<script lang="ts">
  import { useTable } from '../../net/table';
  import Sheet from '../../ui/Sheet.svelte';
  import { closeSheet } from '../open.svelte';
  import AdventurerForm from './AdventurerForm.svelte';
  import AdventurerSummary from './AdventurerSummary.svelte';
  import FigureTools from './FigureTools.svelte';
  import HandTools from './HandTools.svelte';
  import { sheetOf } from './marks';

  let { id }: { id: string } = $props();

  const table = useTable();
  const adventurer = $derived(table.view.adventurers.find((one) => one.id === id));
  const editable = $derived(table.view.role === 'gm' || table.view.seat === id);
</script>

<Sheet title={adventurer?.name ?? 'Gone'} onclose={closeSheet} wide={editable}>
  {#if !adventurer}
    <p>This adventurer has left the table.</p>
  {:else if editable}
    <AdventurerForm
      sheet={sheetOf(adventurer)}
      onpatch={(sheet) => table.link.send({ type: 'edit_sheet', adventurer: id, sheet })}
    />
    <FigureTools figure={adventurer}>
      {#if table.view.role === 'gm'}<HandTools {id} />{/if}
    </FigureTools>
  {:else}
    <AdventurerSummary {adventurer} />
  {/if}
</Sheet>
