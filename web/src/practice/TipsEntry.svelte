<!-- @component The menu's line that ends a practice fight's tips, or starts them over. -->
<script lang="ts">
  import { useTable } from '../net/table';
  import MenuEntry from '../sheets/MenuEntry.svelte';
  import { closeSheet } from '../sheets/open.svelte';
  import { lessonsAt } from './lessons.svelte';
  import { tipsFor } from './tips';

  const table = useTable();
  const lessons = lessonsAt(table.id);
  const remain = $derived(lessons.remain(table.view));

  function toggle() {
    if (remain) lessons.dismiss(...tipsFor(table.view));
    else lessons.startOver();
    closeSheet();
  }
</script>

<MenuEntry
  icon="open-book"
  label={remain ? 'No more tips' : 'Show the tips again'}
  onclick={toggle}
/>
