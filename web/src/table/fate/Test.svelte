<!-- @component One test of fate. Draw is on the card, so a double tap can never land on Push. -->
<script lang="ts">
  import Card from '../../cards/Card.svelte';
  import { openDrawer } from '../../drawers/open.svelte';
  import { offersOf } from '../../net/offers';
  import { useTable } from '../../net/table';
  import type { TestView } from '../../protocol.gen';
  import { capital } from '../../ui/text';
  import Toggle from '../../ui/Toggle.svelte';
  import { owesACard } from '../lookup';
  import Sum from '../Sum.svelte';
  import { dismissed } from './happenings.svelte';
  import Motifs from './Motifs.svelte';
  import Push from './Push.svelte';
  import { RESULTS } from './results';
  import Turned from './Turned.svelte';

  /** A `grouped` test is cleared away with its group. */
  let { test, grouped = false }: { test: TestView; grouped?: boolean } = $props();

  const table = useTable();
  const { link } = table;
  const { id, adventurer, suit, terms, result } = $derived(test);
  const who = $derived(table.view.adventurers.find((one) => one.id === adventurer));
  const what = $derived(suit ? capital(suit) : 'fate');
  const unpaid = $derived(grouped && table.view.group_test?.retreat && owesACard(table.view));
  const draw = $derived(
    offersOf(table.view, 'test_fate').find(
      ({ command }) => test.called && !unpaid && command.adventurer === adventurer,
    ),
  );
  const close = $derived(
    offersOf(table.view, 'close_test').find(({ command }) => command.test === id),
  );
  const [verdict, hue] = $derived(result ? RESULTS[result] : []);
  const clearable = $derived(!grouped && !test.pushable && (close || !test.called));

  let resolve = $state(false);
  let motif = $state('');

  const moreWays = () => openDrawer({ kind: 'test', adventurer, suit: suit ?? undefined });
  const turnCard = () =>
    suit ? link.send({ ...draw!.command, suit, resolve, motif }) : moreWays();
  const clear = () => (close ? link.send(close.command) : dismissed.add(id));
</script>

<Turned label="{who?.name} tests {what}" {hue} onclear={clearable ? clear : undefined}>
  {#snippet cards()}
    {#if draw}
      <button class="bare draw" aria-label="Draw for {who?.name}" onclick={turnCard}>
        <Card /><span>Draw</span>
      </button>
    {:else}
      {#each test.cards as card (card)}<Card {card} />{:else}<Card />{/each}
    {/if}
  {/snippet}

  <p>
    <b><bdi>{who?.name}</bdi></b> tests <b style:color={suit && `var(--${suit})`}>{what}</b>
    {#if test.text}<span class="muted">· <bdi>{test.text}</bdi></span>{/if}
  </p>
  {#if test.called}
    <p class="name headline">{draw?.expected ? 'Turn the card' : 'Yet to draw'}</p>
  {:else if verdict}
    <p class="name headline" style:color={hue}>{verdict}</p>
  {/if}
  {#if terms.length && table.view.sums}
    <p class="sum">
      {#if test.called}<span class="hint">Adding</span>{/if}
      <Sum {terms} />
    </p>
  {/if}

  {#if draw?.expected}
    {#if who && !test.favor}<Motifs motifs={who.motifs} bind:chosen={motif} />{/if}
    <div class="row">
      {#if who?.sheet.resolve}
        <Toggle label="Spend Resolve" pressed={resolve} onchange={(on) => (resolve = on)} />
      {/if}
      <button class="quiet hint" onclick={moreWays}>Use a talent…</button>
    </div>
  {/if}

  {#if table.view.role === 'gm' && table.view.sums}
    <div class="row">
      <Toggle
        label="Favor"
        pressed={test.favor}
        onchange={(favor) => link.send({ type: 'rule_test', test: id, favor })}
      />
      <Toggle
        label="Disfavor"
        pressed={test.disfavor}
        onchange={(disfavor) => link.send({ type: 'rule_test', test: id, disfavor })}
      />
    </div>
  {/if}
  {#if test.pushable}<Push {adventurer} stand={close?.command} />{/if}
</Turned>

<style>
  .headline {
    font-size: var(--headline);
  }

  .sum {
    --figure: calc(var(--headline) * 0.5 + 0.5rem);
  }

  .draw {
    position: relative;
    border-radius: 7% / 4.5%;
    box-shadow: 0 0 0 3px var(--accent);
  }

  .draw span {
    position: absolute;
    inset: auto 0 8%;
    padding-block: 0.2em;
    background: var(--gilt);
    color: var(--ink);
    font-size: min(1em, var(--card-w) * 0.29);
    font-weight: 700;
    text-align: center;
    white-space: nowrap;
  }
</style>
