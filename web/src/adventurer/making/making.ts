import { closeDrawer } from '../../drawers/open.svelte';
import { api } from '../../net/api';
import type { BookEntry } from '../../net/book.svelte';
import type { Table } from '../../net/table';
import type { AdventurerView, ImportAdventurer, MakeAdventurer, Making } from '../../protocol.gen';
import { confirm } from '../../ui/confirm.svelte';
import { quoted } from '../../ui/text';

export type Suit = Making['path'];
type Replacing = MakeAdventurer | ImportAdventurer;

/** The choices so far. */
export type Choices = Omit<Required<Making>, 'path' | 'youth' | 'career'> &
  Record<'path' | 'youth' | 'career', Suit | null>;

export type TalentEntry = BookEntry & { source: string };
export type KinEntry = BookEntry & { talent: string };

export interface Preview {
  adventurer: AdventurerView;
  unread: string[];
  purse: { left: Record<string, number>; free: string[] } | null;
}

export const draftName = (id: string): string => `making for ${id}`;

export const isBlank = ({ path, kin, talents, items, sheet }: AdventurerView): boolean =>
  !(path || kin || talents.length || items.length) &&
  !(sheet.swords || sheet.pentacles || sheet.cups || sheet.wands);

export const tryOut = ({ id, token }: Table, command: Replacing): Promise<Preview> =>
  api(`tables/${id}/adventurers/preview`, { token, body: command });

/** Asks first if there is a living sheet to lose. */
export async function replace(table: Table, command: Replacing): Promise<boolean> {
  const who = table.view.adventurers.find(({ id }) => id === command.adventurer);
  const question = {
    title: 'Replace this sheet?',
    text: `Everything on the sheet of ${quoted(who?.name ?? '')} is written over. Only the GM’s undo brings it back.`,
    yes: 'Replace the sheet',
    danger: true,
  };
  if (who && !isBlank(who) && !who.sheet.dead && !(await confirm(question))) return false;
  const done = await table.link.send(command);
  if (done) closeDrawer();
  return done;
}
