import type { Suit } from '../cards/names';

export type SheetRequest =
  | { kind: 'menu' | 'invite' | 'seats' | 'zones' | 'encounters' | 'settings' }
  | { kind: 'art' | 'charts' }
  | { kind: 'lights' | 'marks' }
  | { kind: 'keys' | 'end' | 'share' }
  | { kind: 'card'; card: string }
  | { kind: 'pile'; deck: 'minor' | 'major' }
  | { kind: 'ruling' | 'doom'; play: number }
  | { kind: 'adventurer'; id: string }
  /** Without an id it adds one. */
  | { kind: 'enemy'; id?: string; member?: string }
  | { kind: 'test'; adventurer?: string; suit?: Suit; group?: boolean };

let current = $state.raw<SheetRequest | null>(null);

export const openedSheet = (): SheetRequest | null => current;

/** Opens a sheet in place of any other. */
export function openSheet(request: SheetRequest): void {
  current = request;
}

export function closeSheet(): void {
  current = null;
}
