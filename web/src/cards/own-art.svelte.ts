import { api } from '../net/api';

export const BACK = 'back';
const RETRY_MS = 5000;

interface Picture {
  file: string;
  url: string;
}

let pictures = $state.raw<Record<string, Picture>>({});

/** The table's own picture for a card, or for BACK. */
export const ownPicture = (slot: string): Picture | undefined => pictures[slot];

/**
 * Keeps the pictures at `version`, and returns the way to stop.
 * The whole deck comes in one request, so that no request can betray a card.
 */
export function followArt(table: string, version: string | null): () => void {
  let wanted = true;
  let retry: number | undefined;

  async function load() {
    try {
      const deck = await api<{ pictures: Record<string, { file: string; webp: string }> }>(
        `tables/${table}/art`,
      );
      if (!wanted) return;
      pictures = Object.fromEntries(
        Object.entries(deck.pictures).map(([slot, { file, webp }]) => [
          slot,
          { file, url: `data:image/webp;base64,${webp}` },
        ]),
      );
    } catch {
      if (wanted) retry = window.setTimeout(load, RETRY_MS);
    }
  }

  if (version) void load();
  else pictures = {};
  return () => {
    wanted = false;
    clearTimeout(retry);
  };
}
