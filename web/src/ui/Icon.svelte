<!-- @component A picture in the text's colour, 1.15em square unless --icon says otherwise. -->
<script lang="ts">
  import pictures from 'virtual:icons';
  import { SIGNS, type IconName } from './icon-names';

  let { name, label }: { name: IconName; label?: string } = $props();

  const signs: Partial<Record<IconName, string>> = SIGNS;
  const sign = $derived(signs[name]);
</script>

<svg
  class={{ sign }}
  viewBox={sign ? '0 0 24 24' : '0 0 512 512'}
  role={label ? 'img' : undefined}
  aria-label={label}
  aria-hidden={label ? undefined : true}
>
  <path d={sign ?? pictures[name]} />
</svg>

<style>
  svg {
    flex: none;
    width: var(--icon, 1.15em);
    height: var(--icon, 1.15em);
    vertical-align: -0.2em;
    fill: currentColor;
  }

  .sign {
    fill: none;
    stroke: currentColor;
    stroke-width: 2.4;
    stroke-linecap: square;
  }
</style>
