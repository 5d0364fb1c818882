<script lang="ts">
  import { SUIT_ICONS, SUITS } from '../cards/names';
  import { openDrawer } from '../drawers/open.svelte';
  import { useTable } from '../net/table';
  import FigureEmblem from '../table/figures/FigureEmblem.svelte';
  import { marksOf } from '../table/figures/marks';
  import Icon from '../ui/Icon.svelte';
  import { capital, counted } from '../ui/text';
  import { SIGHTS } from './light-kinds';

  const table = useTable();
  const { adventurers, crawl, seats, seat: mine, sums } = $derived(table.view);
  const ownFirst = $derived(adventurers.toSorted((a, b) => +(b.id === mine) - +(a.id === mine)));
</script>

<section class="stack">
  <h2 class="ruled">The guild</h2>
  <ul class="columns">
    {#each ownFirst as adventurer (adventurer.id)}
      {const { id, name, sheet, tags } = $derived(adventurer)}
      {const seat = $derived(seats.find((one) => one.id === id))}
      <li>
        <button
          class={{ mine: id === mine }}
          onclick={() => openDrawer({ kind: 'adventurer', id })}
        >
          <span class="row">
            <FigureEmblem who={adventurer} />
            <span class="name grow"><bdi>{name}</bdi>{id === mine ? ' (you)' : ''}</span>
            {#if seat?.stand_in || !seat?.connected}<span class="hint">
                {seat?.stand_in ? 'Stand-in' : 'Away'}
              </span>{/if}
          </span>
          {#if SUITS.some((suit) => sheet[suit])}
            <span class="row scores">
              {#each SUITS as suit (suit)}
                <span style:color="var(--{suit})">
                  <Icon name={SUIT_ICONS[suit]} label={capital(suit)} />
                  <span class="number">{sheet[suit]}</span>
                </span>
              {/each}
            </span>
          {:else if id === mine && sums}
            <span class="hint">Your attributes count as 0 until you fill in your sheet.</span>
          {/if}
          <span class="gear muted">{tags.join(' · ')}</span>
          <span class="row marks">
            {#each marksOf(adventurer, table.rulebook) as mark (mark)}<span class="chip problem">
                {mark}
              </span>{/each}
            {#if crawl.light[id]}
              <span class={['chip', crawl.light[id] === 'dark' ? 'problem' : 'muted']}>
                {SIGHTS[crawl.light[id]]}
              </span>
            {/if}
            {#if seat?.cards}<span class="chip muted">{counted(seat.cards, 'card')}</span>{/if}
          </span>
        </button>
      </li>
    {:else}
      <li class="hint">Nobody has sat down yet.</li>
    {/each}
  </ul>
</section>

<style>
  section,
  ul {
    --column: 13rem;
    --emblem: 2rem;
    gap: var(--gap-s);
  }

  button {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.2rem;
    width: 100%;
    height: 100%;
    padding: var(--gap-s) var(--gap);
    border-color: var(--line);
    border-left: 4px double var(--edge);
    background: var(--surface);
    box-shadow: none;
    text-align: left;
    outline-offset: -2px;
  }

  button:hover {
    border-color: var(--accent);
  }

  .mine {
    border-left-color: var(--accent);
  }

  .name {
    font-size: var(--text-l);
  }

  .gear {
    font-size: var(--text-xs);
  }

  .scores {
    gap: var(--gap-l);
  }

  .number {
    font-size: 1.2rem;
  }

  .marks:not(:has(.chip)) {
    display: none;
  }
</style>
