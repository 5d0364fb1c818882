<!-- @component The play being put together: what is still needed, its sum, and its options. -->
<script lang="ts">
  import { face } from '../../cards/names';
  import { useTable } from '../../net/table';
  import Icon from '../../ui/Icon.svelte';
  import { useComposer } from '../composer.svelte';
  import { nameOf } from '../lookup';
  import Sum from '../present/Sum.svelte';
  import { cramped } from '../screen.svelte';
  import ComposeOptions from './ComposeOptions.svelte';
  import LayButtons from './LayButtons.svelte';

  const TIMINGS = {
    turn: '',
    minor: 'Minor action: ',
    fool: 'With the Fool: ',
    interrupt: 'Interrupt: ',
    vigilance: 'Vigilance: ',
  };

  const table = useTable();
  const composer = useComposer();
  const { offer, action, targets } = $derived(composer);
  let opened = $state(false);

  const timing = $derived(composer.interrupt ? 'interrupt' : offer?.command.timing);
  const question = $derived.by(() => {
    if (!action || composer.ready) return '';
    return offer?.choose.zone ? 'Tap a zone.' : 'Tap a target.';
  });
  const terms = $derived.by(() => {
    if (offer?.bonus == null || !composer.card) return [];
    const card = { value: face(composer.card).value };
    return offer.bonus ? [card, { value: offer.bonus, label: 'attribute' }] : [card];
  });
  const playLabel = $derived.by(() => {
    if (composer.exception) return 'Play anyway';
    if (targets.length || !action?.aims_at || action.needs_target || action.zones) return 'Play';
    return action.aims_at === 'ally' ? 'Play for yourself' : 'Play, no target';
  });
  const choosing = $derived(composer.actors.length > 1);
  const late = $derived(composer.offers.length > 0 && composer.lays.length > 0);
</script>

{#snippet actors()}
  <select
    aria-label="Who acts"
    value={composer.actor}
    onchange={(event) => composer.pickActor(event.currentTarget.value)}
  >
    {#each composer.actors as actor (actor)}
      <option value={actor}>{nameOf(table.view, actor)}</option>
    {/each}
  </select>
{/snippet}

{#if action && timing}
  <form
    class="panel"
    aria-label="Your play"
    onsubmit={(event) => {
      event.preventDefault();
      composer.play();
    }}
  >
    <div class="about">
      <p class="line">
        <span class="name">
          {#if table.view.gm}<bdi>{nameOf(table.view, composer.actor!)}</bdi> ·{/if}
          {TIMINGS[timing]}{action.name}.
          <strong>{question}</strong>
        </span>
        {#if terms.length}<Sum {terms} />{/if}
      </p>
      <p class="hint">
        {#if composer.exception}<span class="problem">{composer.exception}</span>{/if}
        {action.rule}
      </p>
    </div>
    {#if opened || !cramped.current || action.id === 'vigilance'}<ComposeOptions />{/if}
    <div class="row finish">
      {#if action.asks}
        <input
          class="grow"
          aria-label={action.asks}
          placeholder={action.asks}
          maxlength={table.rulebook.limits.label}
          bind:value={composer.extras.text}
        />
      {/if}
      {#if cramped.current}
        <button type="button" aria-expanded={opened} onclick={() => (opened = !opened)}>
          Options
        </button>
      {/if}
      {#if composer.ready}<button class="primary" data-once>{playLabel}</button>{/if}
      <button type="button" class="quiet" aria-label="Cancel" onclick={() => composer.clear()}>
        <Icon name="close" />
      </button>
    </div>
  </form>
{:else if choosing || late}
  <div class="panel row">
    {#if choosing}<span class="hint">Who acts</span>{@render actors()}{/if}
    {#if late}<LayButtons />{/if}
  </div>
{/if}

<style>
  .panel {
    --figure: 1.3rem;
    padding: var(--gap-s) var(--gap-s) var(--gap-s) var(--gap);
  }

  form.panel {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px var(--gap);
    border-color: var(--accent);
  }

  .about {
    flex: 1 1 100%;
    min-width: 0;
  }

  .line {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 var(--gap-l);
  }

  .name {
    font-size: clamp(1.05rem, 2.6vmin, 1.3rem);
  }

  strong {
    color: var(--accent);
    font-weight: inherit;
  }

  .hint {
    line-height: 1.25;
  }

  .finish {
    flex: 1 1 auto;
    flex-wrap: nowrap;
    justify-content: end;
  }

  input {
    width: 6rem;
  }

  /* With no text and no Play button, what is left fits beside the words. */
  form:not(:has(input, .primary, :global(.options))) .about {
    flex-basis: 0;
    flex-grow: 99;
  }
</style>
