import { MediaQuery } from 'svelte/reactivity';
import { recall, remember } from '../ui/stored';

/** No room for the side panel. TableScreen's styles use the same width. */
export const narrow = new MediaQuery('max-width: 1099px');
/** No room for all the actions at once. */
export const cramped = new MediaQuery('(max-width: 699px) or (max-height: 560px)');
/** No room for the actions and the play being put together. */
export const short = new MediaQuery('max-height: 680px');

/** What this page has open. None of it reaches the table. */
export const screen = $state({
  panel: null as 'log' | 'reference' | null,
  /** Between Challenges. Null follows the table: the scene once there is one. */
  between: null as 'crawl' | 'scene' | null,
  dragging: null as string | null,
});

export function togglePanel(panel: 'log' | 'reference'): void {
  screen.panel = screen.panel === panel ? null : panel;
}

const DEFAULTS = { sound: false, vibration: true, shortcuts: true, display: false };

/** Kept on this device. */
export const preferences = $state({ ...DEFAULTS, ...recall('preferences', {}) });

export function prefer(key: keyof typeof DEFAULTS, on: boolean): void {
  preferences[key] = on;
  remember('preferences', preferences);
}
