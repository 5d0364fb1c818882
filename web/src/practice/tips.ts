import { FOOL } from '../cards/names';
import { offersOf } from '../net/offers';
import type { View } from '../protocol.gen';
import { ownWounds } from '../table/lookup';

export interface Tip {
  title: string;
  text: string;
  when: (view: View) => boolean;
}

const me = (view: View) => view.adventurers.find(({ id }) => id === view.seat);
const mayPlay = (view: View, action: string) =>
  offersOf(view, 'play').some(
    ({ command, expected }) => expected && command.action === action && command.timing !== 'fool',
  );
const wounded = (view: View) => ownWounds(view).length > 0;
const asked = (view: View, stage: View['stage']) =>
  view.awaited && view.stage === stage && !view.pending.length && !wounded(view);
const mayMinor = (view: View) =>
  !view.pending.length &&
  !wounded(view) &&
  offersOf(view, 'play').some(({ command, expected }) => expected && command.timing === 'minor');
const mayQueue = (view: View) =>
  view.pace !== 'by_hand' &&
  !view.awaited &&
  offersOf(view, 'play').some(({ command }) => command.timing === 'minor');
const choosing = (view: View) => asked(view, 'turns') || mayMinor(view);
const foolOffered = (view: View) =>
  offersOf(view, 'play').some(({ command }) => command.timing === 'fool');
// Only the first action on the table is on show.
const attacks = (view: View) => view.pending.slice(0, 1).filter((it) => it.action === 'attack');
const byEnemy = (view: View, actor: string) => view.enemies.some(({ id }) => id === actor);

// The first that fits is shown, so the more pressing come first.
const PLAYER: Tip[] = [
  {
    title: 'Death’s Door',
    text: 'You are unconscious until healed. Your ally fights on for you both.',
    when: (view) => me(view)?.standing === false && !me(view)?.sitting_out,
  },
  {
    title: 'Your Wound',
    text: 'You choose what it costs. Notch gear first, and leave Injured for last: after that, the next Wound is Death’s Door.',
    when: wounded,
  },
  {
    title: 'You drew the Fool',
    text: 'It is an extra turn, played together with another card. Lay something else as Initiative.',
    when: (view) => asked(view, 'initiative') && view.hand.includes(FOOL),
  },
  {
    title: 'Initiative',
    text: 'One card is your speed and your defence. Low acts first; high is hard to hit. Tap a card, then Lay Initiative.',
    when: (view) => asked(view, 'initiative') && view.round === 1,
  },
  {
    title: 'Wounds',
    text: 'Each hit is one Wound. Enemies lose Health; you choose a cost, from Notched gear to Injured and Death’s Door.',
    when: (view) => asked(view, 'initiative') && view.round > 2,
  },
  {
    title: 'Turn it up?',
    text: 'Your facedown card can answer this, or stay down for you. Press Wait! if you need time to think.',
    when: (view) => offersOf(view, 'turn_up').some(({ expected }) => expected),
  },
  {
    title: 'Cut in',
    text: 'The Fool goes before the enemy’s action: strike first, or Dodge. Press Wait! if you need time to think.',
    when: (view) => foolOffered(view) && view.pending.some(({ actor }) => byEnemy(view, actor)),
  },
  {
    title: 'The Fool',
    text: 'Tap the Fool, then any other card, for an extra turn right now with your attribute added. It is lost when the round ends.',
    when: (view) => foolOffered(view) && choosing(view),
  },
  {
    title: 'Under attack',
    text: 'Their total must meet your Initiative. An action lies here a moment before it lands; Wait! holds it there.',
    when: (view) => attacks(view).some(({ targets }) => targets.includes(view.seat!)),
  },
  {
    title: 'The sum',
    text: 'Meet their Initiative to deal a Wound. Just short? Spend Resolve for +3 before the GM applies it.',
    when: (view) => attacks(view).some(({ actor }) => actor === view.seat),
  },
  {
    title: 'An Effect',
    text: 'A word under your figure, such as Blinded, hinders you. Play a card for Recover to shed one. The Reference says what each does.',
    when: (view) => choosing(view) && !!me(view)?.effects.length,
  },
  {
    title: 'Out of reach',
    text: 'A blade reaches only your own zone. Tap a low card, then Move, then the zone where the foe stands.',
    when: (view) => asked(view, 'turns') && mayPlay(view, 'move') && !mayPlay(view, 'attack'),
  },
  {
    title: 'Your turn',
    text: 'Any card pays for any action, and you add that action’s attribute. Tap a high card, then Attack, then a foe. All actions lists the rest.',
    when: (view) => asked(view, 'turns'),
  },
  {
    title: 'Minor actions',
    text: 'After another’s turn you may play a card too, of the action’s suit, adding nothing. Queue it at any time, or press Wait! to think.',
    when: (view) => mayMinor(view) || mayQueue(view),
  },
  {
    title: 'Facedown cards',
    text: 'Dodge (Pentacles) adds to your defence; Riposte (Swords) strikes back. Lay one now: it turns up when you are attacked.',
    when: (view) =>
      choosing(view) &&
      !me(view)?.facedown.length &&
      (mayPlay(view, 'dodge') || mayPlay(view, 'riposte')),
  },
  {
    title: 'In a melee',
    text: 'Those in one red ring are engaged. Walk away and each foe may Wound you; Avoid gives you a chance to slip off unhurt.',
    when: (view) => choosing(view) && view.engaged.some((pair) => pair.includes(view.seat!)),
  },
  {
    title: 'Your facedown card',
    text: 'It lies at your shoulder from round to round, hidden even from the GM, until an action sets it off. A new one replaces it.',
    when: (view) => !!me(view)?.facedown.length,
  },
  {
    title: 'The count',
    text: 'It runs up from 1 along the top, and a sunburst marks whose turn it is. Stand-ins play your ally and the GM.',
    when: (view) =>
      view.round === 1 && !view.awaited && ['initiative', 'turns'].includes(view.stage),
  },
];

const GM: Tip[] = [
  {
    title: 'The fight is decided',
    text: 'One side has fallen. Press End the Challenge.',
    when: (view) =>
      !view.pending.length &&
      [view.adventurers, view.enemies].some((side) => !side.some(({ standing }) => standing)),
  },
  {
    title: 'You are the GM',
    text: 'Stand-ins play the adventurers. All your enemies share one hand, which grows with their kinds and numbers. Press Deal a Challenge.',
    when: (view) => view.stage === 'crawl',
  },
  {
    title: 'Initiative',
    text: 'Each enemy or group needs a card from 1 to 14: low acts first, high is hard to hit. Tap a card, then lay it for one of them.',
    when: (view) => offersOf(view, 'lay_initiative').some(({ expected }) => expected),
  },
  {
    title: 'The Fool',
    text: 'A player who holds it may cut in with an extra turn, which goes first. So pause a moment before you Apply.',
    when: (view) => view.shuffle_due || view.pending.some(({ timing }) => timing === 'fool'),
  },
  {
    title: 'Apply',
    text: 'The table does the sum, and nothing happens until you press Apply and go on. Players choose what their own Wounds cost.',
    when: (view) => view.pending.length > 0,
  },
  {
    title: 'Greater dooms',
    text: 'Cards from 15 up cannot Attack. They pay for a creature’s own dooms, listed by your hand, or for favor (+3) on this action.',
    when: (view) => offersOf(view, 'add_doom').length > 0 && attacks(view).length > 0,
  },
  {
    title: 'An enemy’s turn',
    text: 'Any card from 1 to 14 pays for any action, with the attribute added. Tap a card, an action, then a target or zone.',
    when: (view) => asked(view, 'turns'),
  },
  {
    title: 'Minor actions',
    text: 'All who did not just act may queue a card, adding nothing; your enemies too. Going on reveals them all.',
    when: (view) => asked(view, 'minors') || mayQueue(view),
  },
  {
    title: 'Facedown cards',
    text: 'A Dodge or Riposte is announced, but its card is secret, even from you. Your enemies can lay them too.',
    when: (view) => view.awaited && view.adventurers.some(({ facedown }) => facedown.length),
  },
  {
    title: 'The round’s end',
    text: 'Hands and Initiative are discarded, but facedown cards stay. Deal again when you are ready.',
    when: (view) => view.stage === 'between',
  },
  {
    title: 'The count',
    text: 'Once begun, it runs up by itself and stops at each Initiative. A sunburst marks whose turn it is.',
    when: (view) => view.round === 1 && (view.stage === 'initiative' || !view.awaited),
  },
];

export const tipsFor = (view: View): Tip[] => (view.role === 'gm' ? GM : PLAYER);

/**
 * A tip is for the occasion on which it first came up. That is one decision when the table waits
 * for its reader, and otherwise the round, since it may pass too quickly to be read at once.
 */
export const occasionOf = ({ awaited, round, count, stage }: View): string =>
  awaited ? `${round} ${count} ${stage}` : `${round}`;
