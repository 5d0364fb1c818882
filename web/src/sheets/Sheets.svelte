<!-- @component Shows the sheet that `openSheet` asked for, fetching its code on first use. -->
<script lang="ts">
  import { onDestroy, type Component, type Snippet } from 'svelte';
  import { toast } from '../ui/toasts.svelte';
  import MenuSheet from './MenuSheet.svelte';
  import { closeSheet, openedSheet, type SheetRequest } from './open.svelte';

  /** `menu` holds further entries for the menu. */
  let { menu }: { menu?: Snippet } = $props();

  const SHEETS: Record<string, () => Promise<{ default: unknown }>> = {
    adventurer: () => import('./figures/AdventurerSheet.svelte'),
    art: () => import('./art/ArtSheet.svelte'),
    card: () => import('../table/sheets/CardSheet.svelte'),
    charts: () => import('./charts/ChartsSheet.svelte'),
    doom: () => import('../table/sheets/DoomSheet.svelte'),
    encounters: () => import('./enemies/EncountersSheet.svelte'),
    end: () => import('../table/sheets/EndSheet.svelte'),
    enemy: () => import('./enemies/EnemySheet.svelte'),
    invite: () => import('./InviteSheet.svelte'),
    keys: () => import('../table/sheets/KeysSheet.svelte'),
    lights: () => import('../crawl/LightsSheet.svelte'),
    marks: () => import('../crawl/MarksSheet.svelte'),
    pile: () => import('../table/sheets/PileSheet.svelte'),
    ruling: () => import('../table/sheets/RulingSheet.svelte'),
    seats: () => import('./SeatsSheet.svelte'),
    settings: () => import('./SettingsSheet.svelte'),
    share: () => import('../table/sheets/ShareSheet.svelte'),
    test: () => import('../crawl/TestSheet.svelte'),
    zones: () => import('./zones/ZonesSheet.svelte'),
  };

  async function load(request: SheetRequest): Promise<Component<SheetRequest> | undefined> {
    try {
      return (await SHEETS[request.kind]!()).default as Component<SheetRequest>;
    } catch {
      // Browsers remember a failed import until the page is loaded again.
      toast('That could not be fetched. Check your connection and reload the page.', 'problem');
      closeSheet();
    }
  }

  onDestroy(closeSheet);
</script>

{#key openedSheet()}
  <!-- Not derived: a closing sheet still needs its request, to save what was being typed. -->
  {const request = openedSheet()}
  {#if request?.kind === 'menu'}
    <MenuSheet more={menu} />
  {:else if request}
    {#await load(request)}
      <div class="coming"></div>
    {:then Opened}
      <Opened {...request} />
    {/await}
  {/if}
{/key}

<style>
  /* On a slow link the page dims at once, as it will behind the sheet. */
  .coming {
    position: fixed;
    inset: 0;
    z-index: 80;
    background: var(--veil);
    pointer-events: none;
  }
</style>
