<!-- @component Tells a player that a stand-in has their seat, and the GM that stand-ins rest. -->
<script lang="ts">
  import { useTable } from '../net/table';
  import Strip from './Strip.svelte';

  const table = useTable();
  const { seats, seat, role, undone } = $derived(table.view);
  const stoodIn = $derived(seats.filter(({ stand_in }) => stand_in));
  const resting = $derived(role === 'gm' && undone && stoodIn.find(({ awaited }) => awaited));

  const set = (seat: string, on: boolean) => table.link.send({ type: 'stand_in', seat, on });
</script>

{#if seat && stoodIn.some(({ id }) => id === seat)}
  <Strip label="Stand-in">
    <p>A stand-in is playing for you.</p>
    <button class="primary" onclick={() => set(seat, false)}>Take my seat back</button>
  </Strip>
{:else if resting}
  <Strip label="Stand-in">
    <p>After an undo, stand-ins wait for someone else to move.</p>
    <button onclick={() => set(resting.id, true)}>Let them play on</button>
  </Strip>
{/if}
