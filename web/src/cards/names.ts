import { MAJOR_ICONS, type IconName } from '../ui/icon-names';
import { capital } from '../ui/text';

export const FOOL = 'major-0';
export const SUITS = ['swords', 'pentacles', 'cups', 'wands'] as const;
export type Suit = (typeof SUITS)[number];

export const SUIT_ICONS: Record<Suit, IconName> = {
  swords: 'broadsword',
  pentacles: 'pentacle',
  cups: 'jeweled-chalice',
  wands: 'crystal-wand',
};

const RANKS = 'Ace Two Three Four Five Six Seven Eight Nine Ten Page Knight Queen King'.split(' ');
const COURT_ICONS: IconName[] = ['feather', 'mounted-knight', 'queen-crown', 'imperial-crown'];
const MAJORS = [
  'The Fool',
  'The Magician',
  'The High Priestess',
  'The Empress',
  'The Emperor',
  'The Hierophant',
  'The Lovers',
  'The Chariot',
  'Strength',
  'The Hermit',
  'Wheel of Fortune',
  'Justice',
  'The Hanged Man',
  'Death',
  'Temperance',
  'The Devil',
  'The Tower',
  'The Star',
  'The Moon',
  'The Sun',
  'Judgement',
  'The World',
];

/** What is printed on a card. */
export interface Face {
  value: number;
  suit: Suit | null;
  kind: Suit | 'fool' | 'lesser' | 'greater';
  name: string;
  picture: IconName;
}

export function face(card: string): Face {
  const [family, number] = card.split('-');
  const value = Number(number);
  if (family === 'major') {
    const kind = value === 0 ? 'fool' : value < 15 ? 'lesser' : 'greater';
    return { value, suit: null, kind, name: MAJORS[value]!, picture: MAJOR_ICONS[value]! };
  }
  const suit = family as Suit;
  const name = `${RANKS[value - 1]} of ${capital(suit)}`;
  return { value, suit, kind: suit, name, picture: COURT_ICONS[value - 11] ?? SUIT_ICONS[suit] };
}

/** "Seven of Cups", "The Tower". */
export const cardName = (card: string): string => face(card).name;

/** What a screen reader hears. A major's name alone would not tell its value. */
export function cardLabel(card: string): string {
  const { name, value, kind } = face(card);
  return kind === 'lesser' || kind === 'greater' ? `${name}, ${value}, ${kind} doom` : name;
}
