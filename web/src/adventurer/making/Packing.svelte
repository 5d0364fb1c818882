<!-- @component A new adventurer at the market. The table says what is left of the allowance. -->
<script lang="ts">
  import { sentence } from '../../net/api';
  import { bookPart, type BookEntry } from '../../net/book.svelte';
  import { useTable } from '../../net/table';
  import type { MakeAdventurer, Packed } from '../../protocol.gen';
  import Icon from '../../ui/Icon.svelte';
  import Picture from '../../ui/Picture.svelte';
  import Problem from '../../ui/Problem.svelte';
  import { capital } from '../../ui/text';
  import { tryOut, type Preview } from './making';

  let { gear = $bindable(), command }: { gear: Packed[]; command: MakeAdventurer } = $props();

  type Ware = BookEntry & { tier: string | null; picture: string; spell?: string };
  const COMPONENT = 'spell-component';
  const SHELVES = ['luxurious', 'common', 'impoverished', 'components'];

  const table = useTable();
  let preview = $state<Preview>();
  let problem = $state('');
  /** Until the table has counted the last choice, another could pass the limit. */
  let counting = $state(true);
  let shelf = $state(SHELVES[0]!);
  const { left = {}, free = [] } = $derived(
    preview?.purse ?? ({} as NonNullable<Preview['purse']>),
  );

  $effect(() => {
    let latest = true;
    counting = true;
    tryOut(table, $state.snapshot(command))
      .then(
        (tried) => latest && ([preview, problem] = [tried, '']),
        (error) => latest && (problem = sentence(error)),
      )
      .finally(() => latest && (counting = false));
    return () => (latest = false);
  });

  const wares = $derived(
    bookPart<Ware>('gear').flatMap((ware): Ware[] =>
      ware.id !== COMPONENT
        ? [ware]
        : bookPart<BookEntry & { realm: string }>('spells').map(({ id, name, rule, realm }) => ({
            ...{ ...ware, rule, spell: id, tier: 'components' },
            name: `${name} (${capital(realm)})`,
          })),
    ),
  );
  const packed = ({ id, spell }: Ware) => gear.find((it) => it.item === id && it.spell === spell);
  const counts = (ware: Ware) => ware.tier! in left && !free.includes(ware.id);

  function change(ware: Ware, by: number) {
    const had = packed(ware);
    if (!had) gear.push({ item: ware.id, spell: ware.spell, count: 1 });
    else if (had.count! + by > 0) had.count! += by;
    else gear.splice(gear.indexOf(had), 1);
  }
</script>

<div class="row shelves" role="group" aria-label="Shelf">
  {#each SHELVES.filter((it) => it !== 'components' || free.includes(COMPONENT)) as tier (tier)}
    <button aria-pressed={tier === shelf} onclick={() => (shelf = tier)}>
      {capital(tier)}
      <small>{tier in left ? `${left[tier]} left` : 'any'}</small>
    </button>
  {/each}
</div>
<p class="hint" role="status">
  {preview?.adventurer.load
    .map(({ place, used, room }) => `${capital(place)} ${used} of ${room}`)
    .join(' · ')}
  {#if preview?.adventurer.sheet.weapon === 'unarmed' && shelf !== 'impoverished'}
    <br />You hold no weapon yet. Plain ones are under Impoverished.
  {/if}
</p>
<Problem text={problem} />
<ul class="leather">
  {#each wares.filter(({ tier }) => tier === shelf) as ware (ware.spell ?? ware.id)}
    {const count = $derived(packed(ware)?.count)}
    <li>
      <button
        class="quiet grow"
        title={ware.rule}
        disabled={counts(ware) && (counting || left[ware.tier!]! < 1)}
        onclick={() => change(ware, 1)}
      >
        <Picture name={ware.picture} />
        <span class="sr-only">Pack</span>
        <span class="grow">
          {ware.name}
          {#if ware.tier! in left && free.includes(ware.id)}<small>
              free: a talent needs it
            </small>{/if}
        </span>
        {#if count}<b class="number">×{count}</b>{/if}
      </button>
      <button
        class="quiet"
        style:visibility={count ? null : 'hidden'}
        aria-label="Put back {ware.name}"
        onclick={() => change(ware, -1)}
      >
        <Icon name="minus" />
      </button>
    </li>
  {/each}
</ul>

<style>
  .shelves {
    position: sticky;
    top: calc(-1 * var(--gap-l));
    z-index: 1;
    padding-block: var(--gap-s);
    background: var(--surface);
  }

  ul {
    padding: var(--gap-s);
    border-radius: var(--radius-l);
  }

  li {
    --icon: 1.5rem;
    display: flex;
  }

  li .grow {
    justify-content: start;
    text-align: left;
    white-space: normal;
  }

  li small {
    display: block;
  }
</style>
