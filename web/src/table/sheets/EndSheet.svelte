<script lang="ts">
  import { offersOf } from '../../net/offers';
  import { useTable } from '../../net/table';
  import { closeSheet } from '../../sheets/open.svelte';
  import Check from '../../ui/Check.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import OfferButton from '../OfferButton.svelte';

  const table = useTable();
  const offer = $derived(offersOf(table.view, 'end_challenge')[0]);
  let clear = $state(true);

  $effect(() => {
    if (!offer) closeSheet();
  });
</script>

<Sheet title="End the Challenge" onclose={closeSheet}>
  <p>Hands, Initiative and facedown actions are discarded. Sheets, Wounds and kept cards stay.</p>
  <Check
    label="Clear the board"
    hint="Otherwise the zones and the enemies still standing remain."
    checked={clear}
    onchange={(on) => (clear = on)}
  />
  {#if offer}<OfferButton {offer} fields={{ clear }} primary>End it now</OfferButton>{/if}
</Sheet>
