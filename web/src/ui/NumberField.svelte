<!-- @component A Stepper under its caption. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Stepper from './Stepper.svelte';

  let { caption, ...stepper }: ComponentProps<typeof Stepper> & { caption?: string } = $props();
</script>

<div class="field">
  <span aria-hidden="true">{caption ?? stepper.label}</span>
  <Stepper {...stepper} />
</div>
