<script lang="ts">
  import { useTable } from '../../net/table';
  import type { AdventurerView } from '../../protocol.gen';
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
  // In a fight the GM comes here to wound or move someone, not to read their pack.
  const toolsFirst = table.view.role === 'gm' && table.view.round > 0;
</script>

{#snippet tools(figure: AdventurerView)}
  <FigureTools {figure}>
    {#if table.view.role === 'gm'}<HandTools {id} />{/if}
  </FigureTools>
{/snippet}

<Sheet title={adventurer?.name ?? 'Gone'} onclose={closeSheet} wide={editable}>
  {#if !adventurer}
    <p>This adventurer has left the table.</p>
  {:else if editable}
    {#if toolsFirst}{@render tools(adventurer)}{/if}
    <AdventurerForm
      sheet={sheetOf(adventurer)}
      onpatch={(sheet) => table.link.send({ type: 'edit_sheet', adventurer: id, sheet })}
    />
    {#if !toolsFirst}{@render tools(adventurer)}{/if}
  {:else}
    <AdventurerSummary {adventurer} />
  {/if}
</Sheet>
