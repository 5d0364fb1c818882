"""The engine's one door: (table, seat, command) gives a new table and log lines, or a refusal."""

from collections.abc import Callable
from typing import Any, Final

from hmtw_table.engine import (
    by_hand,
    charts,
    clearing,
    combatants,
    count,
    crawl,
    dealing,
    encounters,
    enemies,
    facedown,
    fate,
    initiative,
    limits,
    pending,
    playing,
    resolving,
    rulings,
    saved,
    seats,
    take_back,
    wounds,
    zones,
)
from hmtw_table.engine.commands import Command, board, challenge
from hmtw_table.engine.commands import by_hand as hand
from hmtw_table.engine.commands import crawl as between
from hmtw_table.engine.draft import Change, Draft
from hmtw_table.engine.refusal import Refusal
from hmtw_table.engine.settling import settle
from hmtw_table.engine.sheets import Sheet
from hmtw_table.engine.state import GM, Step, Table
from hmtw_table.engine.undo import undo
from hmtw_table.engine.words import sentence

Handlers = dict[type[Command], Callable[[Draft, Any], None]]

_GM_ONLY: Final[Handlers] = {
    challenge.Deal: dealing.deal,
    challenge.Mulligan: dealing.mulligan,
    challenge.Continue: count.go_on,
    challenge.EndChallenge: clearing.end_challenge,
    challenge.ShareInitiative: initiative.share_initiative,
    challenge.AddDoom: pending.add_doom,
    challenge.Overrule: rulings.overrule,
    challenge.Apply: resolving.apply,
    board.Lock: seats.lock,
    board.RemoveSeat: seats.remove_seat,
    board.Configure: seats.configure,
    board.AddEnemy: enemies.add_enemy,
    board.EditEnemy: enemies.edit_enemy,
    board.RemoveEnemy: enemies.remove_enemy,
    board.SetMember: enemies.set_member,
    board.SetZones: zones.set_zones,
    board.Heal: wounds.heal,
    board.SaveEncounter: encounters.save_encounter,
    board.DeleteEncounter: encounters.delete_encounter,
    board.StageEncounter: encounters.stage_encounter,
    hand.Recall: by_hand.recall,
    hand.DemandDiscard: by_hand.demand_discard,
    between.CallTest: fate.call_test,
    between.RuleTest: fate.rule_test,
    between.CallGroupTest: fate.call_group_test,
    between.Meatgrinder: crawl.meatgrinder,
    between.MarkEntry: crawl.mark_entry,
    between.ReadTop: crawl.read_top,
    between.SaveChart: charts.save_chart,
    between.DeleteChart: charts.delete_chart,
    between.UseChart: charts.use_chart,
    between.DrawOnChart: charts.draw_on_chart,
    between.ShowEntry: charts.show_entry,
}
# Each of these checks for itself whose cards, figure or sheet it touches.
_ANY_SEAT: Final[Handlers] = {
    challenge.LayInitiative: initiative.lay_initiative,
    challenge.PlayCard: playing.play_card,
    challenge.TakeBack: take_back.take_back,
    challenge.Skip: count.skip,
    challenge.PassMinor: count.pass_minor,
    challenge.Wait: count.wait,
    challenge.TurnUp: facedown.turn_up,
    challenge.Amend: pending.amend,
    board.SitOut: seats.sit_out,
    board.StandIn: seats.stand_in,
    board.EditSheet: seats.edit_sheet,
    board.Place: zones.place,
    board.Engage: zones.set_engaged,
    board.DealWounds: wounds.deal_wounds,
    board.ChooseWound: wounds.choose_wound,
    board.SetEffect: wounds.set_effect,
    hand.Draw: by_hand.draw,
    hand.Take: by_hand.take,
    hand.Give: by_hand.give,
    hand.Discard: by_hand.discard,
    hand.Reveal: by_hand.reveal,
    hand.Keep: by_hand.keep,
    hand.LayExtra: by_hand.lay_extra,
    hand.PeekAt: by_hand.peek,
    hand.Reorder: by_hand.reorder,
    hand.Shuffle: by_hand.shuffle,
    hand.SetHandSize: by_hand.set_hand_size,
    hand.SetReach: by_hand.set_reach,
    between.TestFate: fate.take_test,
    between.PushFate: fate.push_fate,
    between.CloseTest: fate.close_test,
    between.AddLight: crawl.add_light,
    between.SetLight: crawl.set_light,
    between.RemoveLight: crawl.remove_light,
}
# Business of the seats, which undo leaves alone.
_NOT_STEPS: Final = (board.Lock, board.RemoveSeat, board.StandIn, challenge.Wait, board.Undo)
# Any other command from a player takes their seat back from its stand-in.
_NOT_PLAY: Final = (board.StandIn, board.EditSheet)


def open_table(gm_name: str, seed: str) -> Change:
    draft = seats.new_table(gm_name, seed)
    return Change(draft.table, draft.lines)


def join(table: Table, name: str) -> tuple[Change, str]:
    draft = Draft(saved.copy(table), GM)
    who = seats.seat_player(draft, Sheet(name))
    draft.say(f"{combatants.say_name(who)} sat down.", "seat")
    return Change(draft.table, draft.lines), who.id


def reissue(table: Table, seat: str) -> Change:
    draft = Draft(saved.copy(table), GM)
    draft.hand_of(seat)
    if table.practice and seat != GM:
        raise Refusal("locked", "A practice table has room for one person. Open a real table.")
    draft.say(f"{draft.say_seat(seat)} has a new seat link. The old one no longer works.", "seat")
    return Change(draft.table, draft.lines)


def apply(
    table: Table,
    seat: str,
    command: Command,
    earlier: Table | None = None,
    *,
    stand_in: bool = False,
) -> Change:
    """For an undo, `earlier` is the stored state one step less deep."""
    if seat not in table.seats:
        raise Refusal("not_yours", "You have no seat at this table.")
    kind = type(command)
    if seat != GM and kind not in _ANY_SEAT:
        raise Refusal("not_yours", "Only the GM can do that.")
    draft = Draft(saved.copy(table), seat)
    if table.seats[seat].stand_in and not (stand_in or seat == GM or kind in _NOT_PLAY):
        seats.stand_in(draft, board.StandIn(seat, on=False))
    said = len(draft.lines)
    if isinstance(command, board.Undo):
        undo(draft, command, saved.copy(earlier) if earlier else None)
    else:
        (_ANY_SEAT.get(kind) or _GM_ONLY[kind])(draft, command)
    settle(draft)

    after = draft.table
    if not isinstance(command, _NOT_STEPS) and (draft.label or draft.lines[said:]):
        label = sentence(draft.label or draft.lines[said].text)
        after.last = Step(id=draft.new_id(), label=label, secret=draft.secret)
        after.depth, after.undone = after.depth + 1, False
        after.floor = max(after.floor, after.depth - limits.UNDO_STEPS)
    return Change(after, draft.lines)
