import type { View } from '../protocol.gen';
import { recall, remember } from '../ui/stored';
import { occasionOf, tipsFor, type Tip } from './tips';

const OVER = 'over';

interface Progress {
  table: string;
  /** By title, the occasion for which each tip was shown. */
  shown: Record<string, string>;
}

/** Which tips this device has been given at its latest practice table. */
export class Lessons {
  #table: string;
  #shown = $state.raw<Progress['shown']>({});

  constructor(table: string) {
    const progress = recall<Progress | null>('tips', null);
    this.#table = table;
    if (progress?.table === table) this.#shown = progress.shown;
  }

  tipFor(view: View): Tip | undefined {
    const now = occasionOf(view);
    return tipsFor(view).find((tip) => (this.#shown[tip.title] ?? now) === now && tip.when(view));
  }

  note(tip: Tip, view: View): void {
    if (!(tip.title in this.#shown)) this.#keep({ [tip.title]: occasionOf(view) });
  }

  dismiss(...tips: Tip[]): void {
    this.#keep(Object.fromEntries(tips.map(({ title }) => [title, OVER])));
  }

  /** Whether any tip is still to come. */
  remain(view: View): boolean {
    return tipsFor(view).some(({ title }) => this.#shown[title] !== OVER);
  }

  startOver(): void {
    this.#shown = {};
    this.#keep({});
  }

  /** The next fight teaches only what this one did not. */
  carryTo(table: string): void {
    this.#table = table;
    this.#keep(Object.fromEntries(Object.keys(this.#shown).map((title) => [title, OVER])));
  }

  #keep(more: Progress['shown']): void {
    this.#shown = { ...this.#shown, ...more };
    remember('tips', { table: this.#table, shown: this.#shown } satisfies Progress);
  }
}

let latest: { table: string; lessons: Lessons } | undefined;

/** One for the tips and the menu together. */
export function lessonsAt(table: string): Lessons {
  if (latest?.table !== table) latest = { table, lessons: new Lessons(table) };
  return latest.lessons;
}
