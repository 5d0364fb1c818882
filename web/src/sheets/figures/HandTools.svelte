<!-- @component What the GM can do to a player's hand without seeing it. -->
<script lang="ts">
  import { useTable } from '../../net/table';

  let { id }: { id: string } = $props();

  const table = useTable();
  const seat = $derived(table.view.seats.find((one) => one.id === id)!);
</script>

<div class="row">
  <button
    disabled={!seat.cards}
    onclick={() => table.link.send({ type: 'demand_discard', seat: id })}
  >
    Make them discard{seat.owed ? ` (owes ${seat.owed})` : ''}
  </button>
  {#if table.view.round}
    <button
      disabled={seat.cards > seat.kept}
      onclick={() =>
        table.link.send({ type: 'draw', deck: 'minor', seat: id, count: seat.hand_size })}
    >
      Deal in now
    </button>
  {/if}
</div>
