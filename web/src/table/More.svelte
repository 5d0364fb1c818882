<!-- @component Last in a scrolling box: a sign at its foot for as long as there is more below. -->
<script lang="ts">
  import type { Attachment } from 'svelte/attachments';
  import Icon from '../ui/Icon.svelte';

  let more = $state(false);

  const watch: Attachment = (end) => {
    const watcher = new IntersectionObserver((seen) => (more = !seen.at(-1)!.isIntersecting), {
      root: end.parentElement,
      rootMargin: '12px',
    });
    watcher.observe(end);
    return () => watcher.disconnect();
  };
</script>

<div class="sign">
  {#if more}<span><Icon name="down" /></span>{/if}
</div>
<div {@attach watch}></div>

<style>
  .sign {
    position: sticky;
    bottom: 0;
    z-index: 4;
    pointer-events: none;
  }

  span {
    --icon: 0.8rem;
    position: absolute;
    inset: auto auto 0 50%;
    display: grid;
    padding: 0 0.9rem;
    border-radius: 0.5rem 0.5rem 0 0;
    background: var(--text);
    color: var(--bg);
    translate: -50%;
  }
</style>
