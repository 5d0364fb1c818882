<!-- @component The table screen's own lines in the menu. -->
<script lang="ts">
  import { offersOf } from '../net/offers';
  import { useTable } from '../net/table';
  import MenuEntry from '../sheets/MenuEntry.svelte';
  import { openSheet } from '../sheets/open.svelte';
  import { prefer } from './screen.svelte';

  const table = useTable();
</script>

{#if offersOf(table.view, 'end_challenge').length}
  <MenuEntry
    icon="torch"
    label="Retreat"
    onclick={() => openSheet({ kind: 'test', group: true })}
  />
  <MenuEntry icon="door" label="End the Challenge" onclick={() => openSheet({ kind: 'end' })} />
{/if}
{#if !table.view.seat}
  <MenuEntry icon="tarot-19-the-sun" label="Display mode" onclick={() => prefer('display', true)} />
{/if}
<MenuEntry icon="cog" label="Keys and alerts" onclick={() => openSheet({ kind: 'keys' })} />
{#if table.view.practice && table.view.seat}
  {#await import('../practice/TipsEntry.svelte') then { default: TipsEntry }}<TipsEntry />{/await}
{/if}
