<!-- @component One card, as wide as --card-w. Without `card` it is a back and tells nothing. -->
<script lang="ts">
  import Icon from '../ui/Icon.svelte';
  import CardFace from './CardFace.svelte';
  import CardTab from './CardTab.svelte';
  import { cardLabel } from './names';
  import { BACK, ownPicture } from './own-art.svelte';

  let { card = null, back = 'minor' }: { card?: string | null; back?: 'minor' | 'major' } =
    $props();

  const url = $derived(ownPicture(card ?? BACK)?.url);
</script>

<span
  class="card"
  role="img"
  aria-label={card ? cardLabel(card) : 'Facedown card'}
  data-card={card}
>
  {#if url}<img src={url} alt="" draggable="false" />{/if}
  {#if card}
    {#if url}<CardTab {card} />{:else}<CardFace {card} />{/if}
  {:else if !url}
    <span class="back {back}"><span class="seal"><Icon name="ouroboros" /></span></span>
  {/if}
</span>

<style>
  .card {
    container: card / inline-size;
    position: relative;
    display: block;
    flex: none;
    width: var(--card-w, 56px);
    aspect-ratio: var(--card-ratio);
    border-radius: 7% / 4.5%;
    box-shadow:
      0 0 0 1px #20171073,
      0 2px 5px var(--shade);
    overflow: hidden;
    user-select: none;
    forced-color-adjust: none;
    print-color-adjust: exact;
  }

  img {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    /* Tarot cards are taller than ours. The tab replaces their numeral, so trim from the top. */
    object-fit: cover;
    object-position: 50% 85%;
    pointer-events: none;
  }

  .back {
    --ground: #5c1519;
    --thread: #e6b95847 0 1px, transparent 1px max(5px, 9cqw);
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
    border: max(2px, 5cqw) solid var(--ground);
    background:
      repeating-linear-gradient(57deg, var(--thread)),
      repeating-linear-gradient(-57deg, var(--thread)), var(--ground);
    box-shadow: inset 0 0 0 max(1px, 1.2cqw) var(--gilt);
    color: var(--gilt);
  }

  .major {
    --ground: #141a2b;
  }

  .seal {
    --icon: 58cqw;
    display: grid;
    padding: 5cqw;
    border-radius: 50%;
    background: var(--ground);
  }

  @container card (min-width: 56px) {
    .seal {
      box-shadow: 0 0 0 1px var(--gilt);
    }
  }
</style>
