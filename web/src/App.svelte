<script lang="ts">
  import Confirm from './ui/Confirm.svelte';
  import Toasts from './ui/Toasts.svelte';
</script>

<Confirm />
<Toasts />
