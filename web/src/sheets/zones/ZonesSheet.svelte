<script lang="ts">
  import { useTable } from '../../net/table';
  import Sheet from '../../ui/Sheet.svelte';
  import { closeSheet } from '../open.svelte';
  import { draftOfBoard, plansOf } from './zone-draft';
  import ZoneList from './ZoneList.svelte';

  const table = useTable();
  const before = JSON.stringify(plansOf(draftOfBoard(table.view.zones)));
  let map = $state(draftOfBoard(table.view.zones));

  async function save(event: SubmitEvent) {
    event.preventDefault();
    if (await table.link.send({ type: 'set_zones', zones: plansOf(map) })) closeSheet();
  }
</script>

<Sheet title="Zones" onclose={closeSheet} tall unsaved={JSON.stringify(plansOf(map)) !== before}>
  <p class="muted">Anyone in a zone that you remove goes to the first.</p>
  <form id="zones" class="stack" onsubmit={save}><ZoneList bind:map /></form>
  {#snippet footer()}
    <button class="primary" form="zones">Save zones</button>
  {/snippet}
</Sheet>
