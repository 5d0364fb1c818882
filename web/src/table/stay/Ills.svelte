<!-- @component An adventurer's conditions and afflictions, as chips. -->
<script lang="ts">
  import type { AdventurerView } from '../../protocol.gen';

  let { who }: { who: AdventurerView } = $props();
</script>

{#each who.conditions as condition (condition)}<span class="chip harm">{condition}</span>{/each}
{#each who.afflictions as { id, name, stage } (id)}
  <span class="chip harm"><bdi>{name}</bdi> {stage}</span>
{/each}
