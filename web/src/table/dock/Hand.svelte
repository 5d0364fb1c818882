<script lang="ts">
  import Card from '../../cards/Card.svelte';
  import { useTable } from '../../net/table';
  import { FOOL, useComposer } from '../composer.svelte';
  import { screen } from '../screen.svelte';

  const table = useTable();
  const composer = useComposer();
  const { hand, kept, stage } = $derived(table.view);
  // On a slow link the card leaves the hand at once, and comes back if it is refused.
  const leaving = $derived(table.link.sending.map((sent) => ('card' in sent ? sent.card : null)));

  function drag(event: DragEvent, card: string) {
    event.dataTransfer?.setData('text/plain', '');
    screen.dragging = card;
  }
</script>

<section aria-label="Your hand" data-place="hand" tabindex="-1">
  {#each hand as card, n (card)}
    <button
      class={['bare', { leaving: leaving.includes(card) }]}
      aria-pressed={card === composer.card || (card === FOOL && composer.fool)}
      aria-keyshortcuts={n < 9 ? `${n + 1}` : undefined}
      onclick={() => composer.pick(card)}
    >
      <span
        class="grip"
        role="presentation"
        draggable="true"
        ondragstart={(event) => drag(event, card)}
        ondragend={() => (screen.dragging = null)}
      >
        <Card {card} />
        {#if kept.includes(card)}<span class="chip">Kept</span>{/if}
      </span>
    </button>
  {:else}
    <p class="hint">{stage === 'between' ? 'Your next hand comes with the deal.' : 'No cards.'}</p>
  {/each}
</section>

<style>
  section {
    display: flex;
    justify-content: safe center;
    gap: 4px;
    height: calc(var(--card-w) * 14 / 9 + 0.9rem);
    padding: 0.7rem 4px 0;
    outline: none;
    overflow: auto hidden;
    overscroll-behavior: contain;
  }

  /* A large hand overlaps, down to a strip that still shows each value and can be tapped. */
  button {
    flex: 0 1 var(--card-w);
    min-width: max(min(44px, var(--card-w)), var(--card-w) * 0.42);
    outline: none;
  }

  button:last-child {
    flex-shrink: 0;
  }

  .grip {
    position: relative;
    display: block;
    width: var(--card-w);
    border-radius: 7% / 4.5%;
    transition:
      translate var(--quick),
      opacity var(--quick);
  }

  @media (hover: hover) {
    button:hover .grip {
      translate: 0 -3px;
    }
  }

  button[aria-pressed='true'] .grip {
    box-shadow: 0 0 0 3px var(--accent);
    translate: 0 -0.45rem;
  }

  button:focus-visible .grip {
    outline: 3px solid var(--focus);
    outline-offset: 1px;
  }

  .leaving .grip {
    opacity: 0.35;
  }

  .chip {
    position: absolute;
    inset: auto auto 3px 3px;
    background: var(--ink);
    color: var(--paper);
  }

  p {
    align-self: center;
    font-style: italic;
  }
</style>
