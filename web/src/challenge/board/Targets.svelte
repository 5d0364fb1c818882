<!-- @component On a phone: only those whom the chosen action can reach, large. -->
<script lang="ts">
  import { useTable } from '../../net/table';
  import FigureEmblem from '../../table/figures/FigureEmblem.svelte';
  import { combatants, figuresOf, isCompanion, zoneName } from '../../table/lookup';
  import Emblem from '../../ui/Emblem.svelte';
  import { useComposer } from '../composer.svelte';
  import LaidCards from './LaidCards.svelte';
  import Marks from './Marks.svelte';
  import Pips from './Pips.svelte';

  let { onwhole }: { onwhole: () => void } = $props();

  const id = $props.id();
  const table = useTable();
  const composer = useComposer();
  const rows = $derived.by(() => {
    const all = combatants(table.view).flatMap((who) => figuresOf(who).map((it) => ({ who, it })));
    const byId = new Map(all.map((row) => [row.it.id, row]));
    return composer.candidates.flatMap((key) => byId.get(key) ?? []);
  });
  const zones = $derived([...new Set(rows.map(({ it }) => it.zone))]);
</script>

<div class="targets" style:--rows={rows.length}>
  {#each zones as zone (zone)}
    {#if table.view.zones.some(({ id, name }) => id === zone && name)}
      <h2 class="ruled"><bdi>{zoneName(table.view, zone)}</bdi></h2>
    {/if}
    {#each rows.filter(({ it }) => it.zone === zone) as { who, it } (it.id)}
      {const role = $derived(composer.figureRole(it.id))}
      <div class={['target', { foe: 'members' in who }]}>
        <button
          class="bare"
          data-role={role}
          aria-label={it.name}
          aria-describedby="{id}-{it.id}"
          aria-pressed={role === 'chosen'}
          onclick={() => composer.tapFigure(it.id)}
        ></button>
        <span class="portrait">
          {#if isCompanion(it)}<Emblem picture={it.emblem} />{:else}
            <FigureEmblem {who} /><LaidCards {who} foe={'members' in who} all />{/if}
        </span>
        <span class="grow">
          <bdi class="name">{it.name}</bdi>
          <span class="row" id="{id}-{it.id}">
            {#if 'vitals' in it && it.vitals}<Pips vitals={it.vitals} />{/if}
            <Marks figure={it.id} effects={it.effects} tangled />
            {#each 'conditions' in it ? it.conditions : [] as condition (condition)}
              <span class="chip harm">{condition}</span>
            {/each}
          </span>
        </span>
      </div>
    {/each}
  {/each}
  <button class="barred" onclick={onwhole}>Someone else…</button>
</div>

<style>
  .targets {
    --emblem: clamp(2.6rem, 19dvh / var(--rows), 5.2rem);
    --card-w: calc(var(--emblem) * 0.2 + 0.8rem);
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, var(--emblem) * 4), 1fr));
    gap: 4px;
  }

  h2,
  .barred {
    grid-column: 1 / -1;
  }

  h2 {
    font-size: 1.1rem;
  }

  .target {
    position: relative;
    display: flex;
    align-items: center;
    border: 1px solid var(--edge);
    gap: calc(var(--emblem) * 0.14);
    padding: calc(var(--emblem) * 0.1) 4px calc(var(--emblem) * 0.1) var(--card-w);
    border-radius: var(--radius-l);
    background: var(--surface);
    font-size: var(--text-s);
  }

  .bare {
    position: absolute;
    inset: 0;
    z-index: 1;
    border-radius: inherit;
  }

  button[data-role='offered']:not(:focus-visible) {
    outline: none;
  }

  .foe {
    border-color: var(--danger);
    background: var(--foe-surface);
  }

  .portrait {
    position: relative;
    display: flex;
  }

  .name {
    font-size: calc(0.75rem + var(--emblem) * 0.15);
  }

  .row {
    gap: 0 var(--gap-s);
  }

  .chip {
    white-space: normal;
  }
</style>
