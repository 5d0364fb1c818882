import type { AdventurerView, EnemyView, MemberView, View } from '../protocol.gen';

export type Combatant = AdventurerView | EnemyView;

export const combatants = (view: View): Combatant[] => [...view.adventurers, ...view.enemies];

export const figures = (view: View): (AdventurerView | MemberView)[] => [
  ...view.adventurers,
  ...view.enemies.flatMap(({ members }) => members),
];

/** The name of a seat, combatant or group member. */
export function nameOf(view: View, key: string): string {
  const all = [...view.seats, ...view.enemies, ...figures(view)];
  return all.find(({ id }) => id === key)?.name ?? '';
}

export const zoneName = (view: View, key: string): string =>
  view.zones.find(({ id }) => id === key)?.name || 'The battlefield';
