<script lang="ts">
  import Choice from './Choice.svelte';
  import { chooseTheme, theme } from './theme.svelte';
</script>

<Choice
  label="Theme"
  options={[
    ['system', 'Auto'],
    ['dark', 'Dark'],
    ['light', 'Light'],
  ] as const}
  value={theme.chosen}
  onchange={chooseTheme}
/>
