import { createContext } from 'svelte';
import { FOOL } from '../cards/names';
import { offersOf, type OfferOf } from '../net/offers';
import type { Table } from '../net/table';
import type { Action, Command, PlayCard } from '../protocol.gen';
import { isAbility } from '../table/abilities/offers';
import { combatants, figures, ownerOf } from '../table/lookup';
import { abilityOf, actionOf, byValue, likelyOf, questionsOf } from './plays';

type Extras = Partial<Omit<PlayCard, 'type' | 'actor' | 'action' | 'card' | 'timing'>>;

/** The play that this seat is putting together: card, action, target. It reads offers only. */
export class Composer {
  #table: Table;
  #card = $state<string | null>(null);
  #actor = $state<string | null>(null);
  #action = $state<Action['id'] | null>(null);
  #ability = $state<string | null>(null);
  #rider = $state<string | null>(null);
  #fool = $state(false);
  #targets = $state<string[]>([]);

  /** Out of turn, by a talent or doom. */
  interrupt = $state(false);
  /** Taps gather targets, and the Play button plays. */
  several = $state(false);
  extras = $state<Extras>({});

  constructor(table: Table) {
    this.#table = table;
  }

  #plays = $derived.by(() => offersOf(this.#table.view, 'play'));

  foolOffered = $derived(this.#plays.some(({ command }) => command.timing === 'fool'));
  fool = $derived(this.#fool && this.foolOffered);

  #springs = $derived(
    this.#plays.filter(
      ({ command, choose }) => command.timing === 'vigilance' && choose.card![0] === this.#card,
    ),
  );

  /** The choice lasts through others' moves, for as long as the card can be played. */
  card = $derived.by(() =>
    this.#card && (this.#table.view.hand.includes(this.#card) || this.#springs.length)
      ? this.#card
      : null,
  );

  #timed = $derived.by(() => {
    if (!this.card) return [];
    if (this.#springs.length) return this.#springs;
    return this.#plays.filter(
      ({ command: { timing } }) => timing !== 'vigilance' && (timing === 'fool') === this.fool,
    );
  });

  actors = $derived(
    this.#timed.map(({ command }) => command.actor).filter((id, n, all) => id !== all[n - 1]),
  );

  actor = $derived.by(() => {
    if (this.#actor && this.actors.includes(this.#actor)) return this.#actor;
    const likeliest =
      this.#timed.find(({ command }) => command.timing === 'turn') ??
      this.#timed.find(({ expected }) => expected) ??
      this.#timed[0];
    return likeliest?.command.actor ?? null;
  });

  #own = $derived(this.#timed.filter(({ command }) => command.actor === this.actor));
  /** One for each action. */
  offers = $derived(this.#own.filter((offer) => !isAbility(offer)));
  abilities = $derived(this.#own.filter(isAbility));
  ability = $derived(this.abilities.find((offer) => abilityOf(offer) === this.#ability));
  offer = $derived(
    this.ability ?? this.offers.find(({ command }) => command.action === this.#action),
  );
  action = $derived.by(() => this.offer && this.actionOf(this.offer));

  /** The second card, which the ability discards: the lowest, unless another was tapped. */
  rider = $derived.by(() => {
    const riders = byValue(this.ability?.choose.rider ?? []);
    return riders.find((card) => card === this.#rider) ?? riders[0];
  });

  questions = $derived(questionsOf(this.ability));
  /** To each question its first value, until another is chosen. */
  answers = $derived.by(() => {
    const given: Record<string, unknown> = this.extras;
    return Object.fromEntries(this.questions.map(([it, [first]]) => [it, given[it] ?? first]));
  });

  targets = $derived.by(() =>
    this.#targets.filter((key) => figures(this.#table.view).some(({ id }) => id === key)),
  );

  /** Where the chosen card could go as Initiative, without replacing one that is in force. */
  lays = $derived.by(() => {
    const { view } = this.#table;
    if (!this.card || this.fool || this.#springs.length) return [];
    const late = combatants(view).find(({ id, initiative }) => id === this.actor && !initiative);
    return offersOf(view, 'lay_initiative').filter(
      ({ command, expected }) =>
        view.stage === 'initiative' || expected || command.actor === late?.id,
    );
  });

  likely = $derived(likelyOf(this.offers, this.card));

  /** The optional fields that the chosen action takes, with their values. */
  may = $derived.by(() => {
    const fields = this.action && this.#table.rulebook.may[this.action.id];
    return (fields ?? {}) as { [Field in keyof Extras]?: NonNullable<Extras[Field]>[] };
  });

  /** The targets within the rules, where the offer says. It cannot foresee a missile. */
  #lawful = $derived(
    this.extras.missile ? null : (this.offer?.choose.target ?? this.offer?.targets),
  );

  ready = $derived.by(
    () =>
      !!this.offer &&
      (!this.offer.choose.target || this.targets.length > 0) &&
      (!this.offer.choose.zone || !!this.extras.zone),
  );

  /** Why the play as it stands is outside the rules. */
  exception = $derived.by(() => {
    const { offer, extras } = this;
    if (!offer) return '';
    const stray =
      this.targets.some((key) => this.#strays(key)) ||
      (!!extras.zone && !offer.choose.zone?.includes(extras.zone));
    // The offer could not know that this would be a missile.
    const inReach = extras.missile && offer.exception === offer.other_targets;
    return (
      this.barOn(inReach ? { ...offer, exception: '' } : offer) ||
      (stray && offer.other_targets) ||
      ''
    );
  });

  #unseen = $derived.by(() =>
    figures(this.#table.view).flatMap((it) => ('hidden' in it && it.hidden ? [it.id] : [])),
  );

  #strays(key: string): boolean {
    return this.#lawful?.includes(key) === false && key !== this.actor;
  }

  actionOf(offer: OfferOf<'play'>): Action {
    return actionOf(this.#table.rulebook, offer);
  }

  /** Why the chosen card would be an exception on this offer. */
  barOn({ exception, other_cards, choose }: OfferOf<'play'> | OfferOf<'lay_initiative'>): string {
    const unfit = other_cards || 'That card does not pay for this.';
    return exception || (choose.card!.includes(this.card!) ? '' : unfit);
  }

  pick(card: string): void {
    if (card === FOOL && this.foolOffered) this.#fool = !this.fool;
    else if (card === this.card) this.clear();
    else if (this.ability?.choose.rider?.includes(card)) this.#rider = card;
    else this.hold(card);
  }

  hold(card: string): void {
    if (!this.card) this.#forgetAction();
    this.#card = card;
    if (this.#springs.length === 1) this.#action = this.#springs[0]!.command.action;
  }

  pickActor(actor: string): void {
    this.#actor = actor;
    this.#ability = null;
    this.#targets = [];
    this.extras = {};
  }

  pickAction(action: Action['id']): void {
    const again = action === this.#action;
    this.#forgetAction();
    if (!again) this.#action = action;
  }

  /** The card in hand pays for it where it can. Otherwise the likeliest is picked, to be changed. */
  pickAbility(offer: OfferOf<'play'>): void {
    const [held, cards] = [this.card, byValue(offer.choose.card!)];
    this.#forgetAction();
    this.#actor = offer.command.actor;
    this.#ability = abilityOf(offer);
    this.#rider = held;
    if (offer.spell && offer.choose.zone?.length === 1) this.extras.zone = offer.choose.zone[0];
    if (!held || !cards.includes(held)) this.#card = cards.at(offer.bonus == null ? 0 : -1)!;
  }

  /** How a tap on this figure, or on the enemy it belongs to, would be taken. */
  figureRole(key: string): 'chosen' | 'offered' | 'allowed' | null {
    const { offer, action } = this;
    const owner = ownerOf(key);
    if (!offer || !action) {
      const lay = this.lays.some(({ command }) => command.actor === owner);
      if (lay && this.#table.view.role === 'gm' && !this.offers.length) return 'offered';
      return this.actors.length > 1 && this.actors.includes(owner) ? 'allowed' : null;
    }
    if (!action.aims_at || this.#unseen.includes(key)) return null;
    if (this.targets.includes(key)) return 'chosen';
    if (this.#lawful) return this.#lawful.includes(key) ? 'offered' : 'allowed';
    const sameSide =
      this.#table.view.enemies.some(({ id }) => id === owner) === !!this.#table.view.gm;
    return sameSide === (action.aims_at === 'ally') && !action.zones ? 'offered' : 'allowed';
  }

  /** Those whom the action is likely meant for, where a tap on one is all that it needs. */
  candidates = $derived.by(() => {
    if (!this.action?.aims_at || this.action.zones) return [];
    // A Dodge is most often for oneself, and a list of allies would say that it cannot be.
    if (this.action.aims_at === 'ally' && !this.action.needs_target) return [];
    const meant = (key: string) => ['offered', 'chosen'].includes(this.figureRole(key) ?? '');
    // The offer's order puts foes first, where a spell can fall on anyone.
    const places = Object.fromEntries(this.#lawful?.map((key, n) => [key, n]) ?? []);
    const place = (key: string) => places[key] ?? -1;
    return figures(this.#table.view)
      .flatMap(({ id, standing }) => (meant(id) && (standing || this.#lawful) ? [id] : []))
      .sort((a, b) => place(a) - place(b));
  });

  tapFigure(key: string): void {
    const owner = ownerOf(key);
    if (!this.action) {
      if (this.offers.length) this.pickActor(owner);
      else this.lay(owner);
    } else if (this.targets.includes(key)) {
      this.#targets = this.targets.filter((other) => other !== key);
    } else if ((this.several || this.offer?.choose.zone) && !this.action.facedown) {
      this.#targets = [...this.targets, key];
    } else {
      this.#targets = [key];
      // The Play button finishes one that the rules frown on, or that has an action to name.
      if (!this.exception && (!this.may.then || this.extras.then)) this.play();
    }
  }

  zoneRole(zone: string): 'chosen' | 'offered' | 'allowed' | null {
    const offered = this.offer?.choose.zone;
    const actor = combatants(this.#table.view).find(({ id }) => id === this.actor);
    if (!offered || !actor) return null;
    const movers = 'members' in actor ? actor.members : [actor];
    if (!offered.includes(zone) && movers.every((figure) => figure.zone === zone)) return null;
    return this.extras.zone === zone ? 'chosen' : offered.includes(zone) ? 'offered' : 'allowed';
  }

  tapZone(zone: string): void {
    this.extras.zone = zone;
    if (!this.exception) this.play();
  }

  lay(actor: string): void {
    if (this.card) void this.spend({ type: 'lay_initiative', actor, card: this.card });
  }

  /** A spell may be `aimless`: for something that is not on the board. */
  play({ aimless = false } = {}): void {
    if (!this.offer || !this.card || !(this.ready || aimless)) return;
    const { command } = this.offer;
    const timing = this.interrupt && !this.fool && !this.#springs.length ? 'interrupt' : null;
    void this.spend({
      ...command,
      ...this.extras,
      ...this.answers,
      ...(this.rider && { rider: this.rider }),
      card: this.card,
      targets: this.targets,
      timing: timing ?? command.timing,
    });
  }

  /** Sends a command that uses the chosen card. A refusal leaves the choice as it was. */
  async spend(command: Command): Promise<void> {
    const card = this.#card;
    if ((await this.#table.link.send(command)) && card === this.#card) this.clear();
  }

  /** One step back. */
  back(): void {
    if (this.offer) this.#forgetAction();
    else this.clear();
  }

  clear(): void {
    this.#card = this.#actor = null;
    this.#fool = false;
    this.#forgetAction();
  }

  #forgetAction(): void {
    this.#action = this.#ability = this.#rider = null;
    this.#targets = [];
    this.extras = {};
    this.interrupt = this.several = false;
  }
}

export const [useComposer, provideComposer] = createContext<Composer>();
