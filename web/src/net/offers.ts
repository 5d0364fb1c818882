import type { Command, Offer, View } from '../protocol.gen';

export type CommandOf<T extends Command['type']> = Extract<Command, { type: T }>;

/** An offer of one kind of command. Its `command` lacks the fields named in `choose`. */
export interface OfferOf<T extends Command['type']> extends Omit<Offer, 'command' | 'choose'> {
  command: CommandOf<T>;
  choose: { [K in keyof CommandOf<T>]?: NonNullable<CommandOf<T>[K]>[] };
}

export function offersOf<T extends Command['type']>(view: View, type: T): OfferOf<T>[] {
  return (view.offers as unknown as OfferOf<T>[]).filter(({ command }) => command.type === type);
}

/** The offers of one kind that take this card. */
export function offersFor<T extends Command['type']>(view: View, type: T, card: string) {
  return offersOf(view, type).filter(({ choose }) =>
    (choose as { card?: string[] }).card?.includes(card),
  );
}
