"""Everything a seat can ask of the table."""

import msgspec

from hmtw_table.engine.commands import board, by_hand, challenge, crawl
from hmtw_table.engine.validation import explain

Command = (
    board.Undo
    | board.Lock
    | board.RemoveSeat
    | board.SitOut
    | board.StandIn
    | board.Configure
    | board.EditSheet
    | board.AddEnemy
    | board.EditEnemy
    | board.RemoveEnemy
    | board.SetMember
    | board.SetZones
    | board.Place
    | board.Engage
    | board.DealWounds
    | board.Heal
    | board.ChooseWound
    | board.SetEffect
    | board.SaveEncounter
    | board.DeleteEncounter
    | board.StageEncounter
    | by_hand.Draw
    | by_hand.Take
    | by_hand.Give
    | by_hand.Discard
    | by_hand.Reveal
    | by_hand.Keep
    | by_hand.LayExtra
    | by_hand.PeekAt
    | by_hand.Reorder
    | by_hand.Shuffle
    | by_hand.Recall
    | by_hand.SetHandSize
    | by_hand.DemandDiscard
    | by_hand.SetReach
    | challenge.Deal
    | challenge.Mulligan
    | challenge.Continue
    | challenge.EndChallenge
    | challenge.LayInitiative
    | challenge.ShareInitiative
    | challenge.PlayCard
    | challenge.Skip
    | challenge.PassMinor
    | challenge.Wait
    | challenge.TakeBack
    | challenge.TurnUp
    | challenge.Amend
    | challenge.AddDoom
    | challenge.Overrule
    | challenge.Apply
    | crawl.TestFate
    | crawl.PushFate
    | crawl.CloseTest
    | crawl.CallTest
    | crawl.RuleTest
    | crawl.CallGroupTest
    | crawl.Meatgrinder
    | crawl.MarkEntry
    | crawl.ReadTop
    | crawl.AddLight
    | crawl.SetLight
    | crawl.RemoveLight
    | crawl.SaveChart
    | crawl.DeleteChart
    | crawl.UseChart
    | crawl.DrawOnChart
    | crawl.ShowEntry
)

_DECODER: msgspec.json.Decoder[Command] = msgspec.json.Decoder(Command)


def parse_command(raw: bytes | msgspec.Raw) -> Command:
    try:
        return _DECODER.decode(raw)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise explain(error) from None
