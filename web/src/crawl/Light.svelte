<script lang="ts">
  import { useTable } from '../net/table';
  import type { LightView } from '../protocol.gen';
  import Icon from '../ui/Icon.svelte';
  import { counted } from '../ui/text';
  import { LIGHT_KINDS } from './light-kinds';

  let { light }: { light: LightView } = $props();

  const table = useTable();
  const { kind, flickers, full, lit } = $derived(light);
  const bearer = $derived(table.view.adventurers.find(({ id }) => id === light.bearer));
</script>

<div class={['row', { lit }]}>
  <span class="flame"><Icon name={LIGHT_KINDS[kind].icon} /></span>
  <span class="grow">
    {LIGHT_KINDS[kind].name}{lit ? '' : ', out'}
    {#if bearer}<bdi class="hint">{bearer.name}</bdi>{/if}
  </span>
  {#if full}
    <span class="row" role="img" aria-label="{counted(flickers, 'flicker')} left">
      {#each { length: Math.max(full, flickers) }, n (n)}
        <span class={['flicker', { left: n < flickers }]}></span>
      {/each}
    </span>
  {/if}
</div>

<style>
  .flame {
    --icon: 1.6rem;
    display: grid;
    color: var(--edge);
  }

  .lit .flame {
    color: var(--accent);
    filter: drop-shadow(0 0 6px #e6b95899);
  }

  .flicker {
    width: 0.65rem;
    height: 0.65rem;
    border: 1px solid var(--edge);
    border-radius: 0 50% 50%;
    rotate: 45deg;
  }

  .left {
    border-color: var(--accent);
    background: var(--accent);
  }
</style>
