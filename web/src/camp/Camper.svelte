<!-- @component How one adventurer stands tonight. -->
<script lang="ts">
  import Flame from '../adventurer/bonds/Flame.svelte';
  import { useTable } from '../net/table';
  import Ills from '../table/stay/Ills.svelte';
  import type { Guest } from '../table/stay/stay.svelte';
  import Diamonds from '../ui/Diamonds.svelte';
  import Icon from '../ui/Icon.svelte';
  import Said from '../ui/Said.svelte';

  let { guest }: { guest: Guest } = $props();

  const table = useTable();
  const { who, awaited, did, status, mended } = $derived(guest);
  const healed = $derived(mended.filter(({ ill }) => ill !== 'resolve' && ill !== 'affliction'));
  const charged = $derived(who.bonds.filter((bond) => bond.charged).length);
  const choosing = $derived(table.view.stay?.guests.some((it) => it.awaited));
</script>

<div class={['parchment', { awaited }]} role="group" aria-label="{who.name} in Camp">
  <div class="row">
    <bdi class="name">{who.name}</bdi>
    {#if awaited}
      <span class="chip lit">Choosing…</span>
    {:else if choosing}
      <span class="chip ready"><Icon name="check" /> Ready</span>
    {/if}
  </div>
  {#each did as deed, n (n)}<p class="hint"><Said text={deed} /></p>{/each}
  <div class="row">
    {#each healed as { name }, n (n)}<s class="chip muted"><bdi>{name}</bdi></s>{/each}
    <Ills {who} />
    {#if !who.conditions.length && !who.afflictions.length}<span class="chip muted">
        Unhurt
      </span>{/if}
  </div>
  <div class="row">
    {#if who.bonds.length}
      <span class="bonds" role="img" aria-label="{charged} of {who.bonds.length} Bonds charged">
        {#each who.bonds as { id, charged } (id)}<Flame {charged} />{/each}
      </span>
    {/if}
    <span class="hint resolve">
      Resolve <Diamonds label="Resolve" left={who.sheet.resolve ?? 0} of={4} />
    </span>
  </div>
  {#if status}<p class="status">{status}</p>{/if}
</div>

<style>
  .parchment {
    display: grid;
    flex: 1;
    gap: 0.3rem;
    min-width: 0;
    padding: var(--gap) 0.8rem;
  }

  .awaited {
    outline: 2px solid var(--gilt);
    outline-offset: 2px;
  }

  .name {
    flex: 1 1 auto;
    max-width: 100%;
    overflow: hidden;
    font-size: 1.45rem;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .row :global(.chip) {
    white-space: normal;
  }

  .bonds {
    --flame: 1.55rem;
    display: flex;
    flex-wrap: wrap;
    gap: 3px;
  }

  .resolve {
    margin-left: auto;
  }

  .status {
    padding-top: 0.3rem;
    border-top: 1px solid var(--line);
    font-size: var(--text-s);
  }
</style>
