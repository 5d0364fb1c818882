import type { Attachment } from 'svelte/attachments';
import { screen } from './screen.svelte';

/** Lets a card from the hand be dropped here. */
export function dropTarget(ondrop: (card: string) => void): Attachment<HTMLElement> {
  return (node) => {
    const listening = new AbortController();
    const take = (event: DragEvent) => {
      if (!screen.dragging) return;
      event.preventDefault();
      event.stopPropagation();
      if (event.type === 'drop') ondrop(screen.dragging);
    };
    node.addEventListener('dragover', take, listening);
    node.addEventListener('drop', take, listening);
    return () => listening.abort();
  };
}
