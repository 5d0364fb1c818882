<!-- @component Four ways to an adventurer: ready-made, one's own, from a file, or just a name. -->
<script lang="ts">
  import { closeDrawer } from '../../drawers/open.svelte';
  import { useTable } from '../../net/table';
  import { keptDraft } from '../../ui/drafts.svelte';
  import Drawer from '../../ui/Drawer.svelte';
  import Option from '../../ui/Option.svelte';
  import Bring from './Bring.svelte';
  import Guided from './Guided.svelte';
  import { draftName } from './making';
  import ReadyMades from './ReadyMades.svelte';

  let { id }: { id: string } = $props();

  const table = useTable();
  const who = $derived(table.view.adventurers.find((one) => one.id === id));
  let way = $state<'own' | 'file'>();
</script>

{#if !who}
  <Drawer title="Gone" onclose={closeDrawer}><p>This seat has left the table.</p></Drawer>
{:else if way === 'own'}
  <Guided {who} onback={() => (way = undefined)} />
{:else if way === 'file'}
  <Bring {id} onback={() => (way = undefined)} />
{:else}
  <Drawer title="Who will you be?" onclose={closeDrawer} tall>
    <ReadyMades {id} />
    <Option
      name="Make my own"
      picture="quill-ink"
      note={keptDraft(draftName(id))
        ? 'Carry on where you stopped'
        : 'Seven short steps; stop whenever you like'}
      onclick={() => (way = 'own')}
    >
      <span aria-hidden="true">›</span>
    </Option>
    <Option
      name="Bring one in"
      picture="scroll-unfurled"
      note="From a saved file or pasted text"
      onclick={() => (way = 'file')}
    >
      <span aria-hidden="true">›</span>
    </Option>
    <Option
      name="Just a name"
      picture="wax-seal"
      note="Play now, fill in the rest later"
      onclick={closeDrawer}
    />
  </Drawer>
{/if}
