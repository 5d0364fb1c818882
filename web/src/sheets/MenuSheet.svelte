<script lang="ts">
  import type { Snippet } from 'svelte';
  import { useTable } from '../net/table';
  import Credits from '../pages/Credits.svelte';
  import Icon from '../ui/Icon.svelte';
  import type { IconName } from '../ui/icon-names';
  import Sheet from '../ui/Sheet.svelte';
  import ThemeChoice from '../ui/ThemeChoice.svelte';
  import MenuEntry from './MenuEntry.svelte';
  import { closeSheet, openSheet, type SheetRequest } from './open.svelte';

  let { more }: { more?: Snippet } = $props();

  const table = useTable();
  const { role, seat } = $derived(table.view);
</script>

{#snippet entry(icon: IconName, label: string, request: SheetRequest)}
  <MenuEntry {icon} {label} onclick={() => openSheet(request)} />
{/snippet}

<Sheet title="Menu" onclose={closeSheet}>
  <section>
    <h3 class="ruled">Play</h3>
    {#if role === 'gm'}
      {@render entry('death-skull', 'Add an enemy', { kind: 'enemy' })}
      {@render entry('door', 'Zones', { kind: 'zones' })}
      {@render entry('crossed-swords', 'Encounters', { kind: 'encounters' })}
      {@render entry('manual-meat-grinder', 'Your own tables', { kind: 'charts' })}
      {@render entry('pentacle', 'Call for a test', { kind: 'test' })}
    {:else if seat}
      {@render entry('quill-ink', 'Your adventurer', { kind: 'adventurer', id: seat })}
      {@render entry('pentacle', 'Test fate', { kind: 'test' })}
    {:else}
      <MenuEntry icon="hood" label="Take a seat" onclick={table.leave} />
    {/if}
    {@render more?.()}
  </section>
  <section>
    <h3 class="ruled">The table</h3>
    {@render entry('feather', 'Invite players', { kind: 'invite' })}
    {@render entry('key', seat ? 'Seats and your link' : 'Seats', { kind: 'seats' })}
    {#if role === 'gm'}
      {#if !table.view.practice}
        {@render entry('tarot-17-the-star', 'Deck art', { kind: 'art' })}
      {/if}
      {@render entry('cog', 'Settings and export', { kind: 'settings' })}
    {/if}
  </section>
  <div class="row">
    <a class="button quiet" href="./"><Icon name="left" /> Front page</a>
    <ThemeChoice />
  </div>
  <Credits />
</Sheet>

<style>
  section {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(10.5rem, 1fr));
  }

  h3 {
    grid-column: 1 / -1;
    margin-bottom: var(--gap-s);
  }

  .row {
    justify-content: space-between;
  }
</style>
