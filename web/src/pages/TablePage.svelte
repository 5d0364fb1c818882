<!-- @component /t/{id}: the way in for a newcomer, the table for anyone else. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { findClaim, holdClaim } from '../net/seats';
  import Join from './Join.svelte';
  import Seated from './Seated.svelte';

  let { id }: { id: string } = $props();

  let claim = $state(untrack(() => findClaim(id)));

  $effect(() => holdClaim(claim));

  function followSeatLink() {
    claim = findClaim(id);
    holdClaim(claim);
  }
</script>

<svelte:window onhashchange={followSeatLink} />

{#if claim === undefined}
  <Join {id} onclaim={(token) => (claim = token)} />
{:else}
  {#key claim}
    <Seated {id} token={claim} leave={() => (claim = undefined)} />
  {/key}
{/if}
