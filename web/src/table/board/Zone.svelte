<script lang="ts">
  import { useTable } from '../../net/table';
  import type { ZoneView } from '../../protocol.gen';
  import { openSheet } from '../../sheets/open.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { useComposer } from '../composer.svelte';
  import { dropTarget } from '../drop';
  import { zoneName } from '../lookup';
  import AdventurerTile from './AdventurerTile.svelte';
  import EnemyTile from './EnemyTile.svelte';

  let { zone, showLinks }: { zone: ZoneView; showLinks: boolean } = $props();

  const table = useTable();
  const composer = useComposer();
  const name = $derived(zoneName(table.view, zone.id));
  const guild = $derived(table.view.adventurers.filter((who) => who.zone === zone.id));
  const foes = $derived(
    table.view.enemies.filter(({ members }) => members.some((member) => member.zone === zone.id)),
  );
  const role = $derived(composer.zoneRole(zone.id));
  const alone = $derived(table.view.zones.length === 1);
</script>

<div
  class="zone"
  role="group"
  aria-label={name}
  {@attach dropTarget((card) => composer.drop(card, { zone: zone.id }))}
>
  {#if role}
    <button
      class="bare go"
      data-role={role}
      aria-label="Go to {name}"
      onclick={() => composer.tapZone(zone.id)}
    >
      <span class="chip">{role === 'allowed' ? 'Go anyway' : 'Go here'}</span>
    </button>
  {/if}
  <div class={['head', { 'sr-only': alone && !zone.name }]}>
    <h2><bdi>{name}</bdi></h2>
    {#if zone.note}<bdi class="hint">{zone.note}</bdi>{/if}
    {#if showLinks && zone.links.length}
      <span class="hint links">
        Leads to
        {#each zone.links as link, n (link)}{n ? ', ' : ''}<bdi>
            {zoneName(table.view, link)}
          </bdi>{/each}
      </span>
    {/if}
  </div>
  <div class={['sides', { both: alone || (guild.length && foes.length), choosing: role }]}>
    {#if guild.length || alone}
      <ul class="guild">
        {#each guild as who (who.id)}<AdventurerTile {who} />{/each}
      </ul>
    {/if}
    {#if foes.length}
      <ul>
        {#each foes as who (who.id)}<EnemyTile {who} zone={zone.id} />{/each}
      </ul>
    {:else if alone && table.view.role === 'gm'}
      <button class="barred empty" onclick={() => openSheet({ kind: 'enemy' })}>
        <Icon name="plus" /> Put an enemy on the board
      </button>
    {/if}
  </div>
</div>

<style>
  .zone {
    container: zone / inline-size;
    position: relative;
    min-height: var(--target);
    padding: var(--gap-s);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--sunken) 55%, transparent);
  }

  .head {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 var(--gap);
    padding: 0 2px 3px;
  }

  h2 {
    font-size: 1.15rem;
  }

  .links {
    font-size: var(--text-xs);
  }

  .go {
    position: absolute;
    inset: 0;
    z-index: 1;
    width: 100%;
  }

  .go .chip {
    position: absolute;
    inset: 5px 6px auto auto;
    background: var(--surface);
    color: var(--muted);
  }

  .go[data-role='offered'] {
    background: color-mix(in srgb, var(--accent) 7%, transparent);
  }

  .go:not([data-role='allowed']) .chip {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 650;
  }

  /* While a zone is being chosen, a tap on a tile means its zone, unless the tile is a target. */
  .choosing {
    pointer-events: none;
  }

  .choosing :global([data-role]) {
    pointer-events: auto;
  }

  .sides {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: var(--gap);
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 16rem), 1fr));
    gap: 4px;
  }

  .guild {
    grid-template-columns: repeat(auto-fill, minmax(min(100%, var(--tile, 10.5rem)), 1fr));
  }

  .empty {
    min-height: 4.5rem;
  }

  @container board (min-width: 44rem) {
    .sides {
      --tile: 14rem;
      padding: 2px;
    }

    h2 {
      font-size: 1.45rem;
    }

    ul {
      gap: var(--gap-s);
    }
  }

  @container zone (min-width: 30rem) {
    .both {
      grid-template-columns: minmax(0, 1fr) minmax(0, 1.15fr);
      gap: clamp(1.5rem, 6cqw, 4rem);
    }
  }
</style>
