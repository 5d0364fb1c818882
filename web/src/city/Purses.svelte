<!-- @component Each adventurer's purse, and what they have done in this step. -->
<script lang="ts">
  import { useTable } from '../net/table';
  import GuestButton from '../table/stay/GuestButton.svelte';
  import Ills from '../table/stay/Ills.svelte';
  import { guestsOf } from '../table/stay/stay.svelte';
  import Said from '../ui/Said.svelte';

  const table = useTable();
  const guests = $derived(guestsOf(table.view));
</script>

<ul class="columns" aria-label="Purses">
  {#each guests as guest (guest.id)}
    {const { who, tax, did, awaited } = $derived(guest)}
    <li class={{ awaited }}>
      <GuestButton {guest} named />
      <div class="grow">
        <p><span class="number">{who.gold}</span> gold · <span class="number">{who.xp}</span> XP</p>
        {#if tax}<p class="problem">Owes {tax}, and keeps {who.gold - tax}</p>{/if}
        {#each did as deed, n (n)}<p class="hint"><Said text={deed} /></p>{/each}
        <Ills {who} />
        {#if awaited}<span class="chip lit">Choosing…</span>{/if}
      </div>
    </li>
  {/each}
</ul>

<style>
  ul {
    --column: 13.5rem;
    --emblem: 2.8rem;
    flex: none;
    gap: var(--gap-s);
    font-size: var(--text-s);
  }

  li {
    display: flex;
    align-items: center;
    gap: var(--gap);
    padding: 0.5rem var(--gap) var(--gap-s);
    border: 1px solid var(--line);
    border-radius: var(--radius-l);
  }

  .awaited {
    border: 1px dashed var(--edge);
  }

  .number {
    font-size: 1.2rem;
  }

  li :global(.chip) {
    margin-right: 3px;
  }
</style>
