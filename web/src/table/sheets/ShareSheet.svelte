<script lang="ts">
  import { offersOf } from '../../net/offers';
  import { useTable } from '../../net/table';
  import { closeSheet } from '../../sheets/open.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import { nameOf } from '../lookup';
  import OfferButton from '../OfferButton.svelte';

  const table = useTable();
  const offers = $derived(offersOf(table.view, 'share_initiative'));

  $effect(() => {
    if (!offers.length) closeSheet();
  });
</script>

<Sheet title="Share Initiative" onclose={closeSheet}>
  <p>Enemies may share one card. They act on the same count, and each defends with it.</p>
  {#each offers as offer (offer.command.actor)}
    <div class="row" role="group" aria-label={nameOf(table.view, offer.command.actor)}>
      <span><bdi class="name">{nameOf(table.view, offer.command.actor)}</bdi> with</span>
      {#each offer.choose.other ?? [] as other (other)}
        <OfferButton {offer} fields={{ other }}><bdi>{nameOf(table.view, other)}</bdi></OfferButton>
      {/each}
    </div>
  {/each}
</Sheet>
