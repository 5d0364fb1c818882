<script lang="ts">
  import Card from '../cards/Card.svelte';
  import { useTable } from '../net/table';
  import { openSheet } from '../sheets/open.svelte';
  import Sheets from '../sheets/Sheets.svelte';
  import Icon from '../ui/Icon.svelte';
  import Said from '../ui/Said.svelte';

  const table = useTable();
</script>

<main>
  <div class="row">
    <h1 class="grow"><Said text={table.view.prompt} /></h1>
    <button onclick={() => openSheet({ kind: 'invite' })}>Invite</button>
    <button aria-label="Menu" onclick={() => openSheet({ kind: 'menu' })}>
      <Icon name="menu" />
    </button>
  </div>
  <div></div>
  <section class="row" aria-label="Your hand">
    {#each table.view.hand as card (card)}<Card {card} />{/each}
  </section>
</main>
<Sheets />

<style>
  main {
    display: grid;
    grid-template: auto minmax(0, 1fr) minmax(18dvh, auto) / minmax(0, 1fr);
    gap: var(--gap);
    max-width: 1100px;
    height: 100dvh;
    padding: var(--gap);
  }

  h1 {
    font-size: var(--text-m);
  }
</style>
