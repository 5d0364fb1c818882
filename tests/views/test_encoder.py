"""The encoder reuses work between moments. Nothing stale may come of it."""

from random import Random

import msgspec
import pytest

from hmtw_table import views
from tests.engine.random_play import TAGS, Game, any_move, new_table


def assert_fresh(encoder, game):
    seats = [None, *game.table.seats]
    encoded = encoder.encode(game.table, views.Surroundings(), seats)
    assert encoded == {seat: msgspec.json.encode(game.view(seat)) for seat in seats}


@pytest.mark.parametrize("seed", range(12))
def test_encoded_views_are_byte_for_byte_those_made_afresh(seed):
    rng, game, encoder = Random(seed), Game(new_table(seed)), views.Encoder()
    for _ in range(300):
        game.play(*any_move(rng, game, game.offers(), set(TAGS)))
        assert_fresh(encoder, game)


def test_a_new_zone_changes_the_offers_of_those_who_have_not_moved():
    rng, game, encoder = Random(0), Game(new_table(0)), views.Encoder()
    while not any("zone" in offer.choose for _, offer in game.offers()):
        game.play(*any_move(rng, game, game.offers(), set(TAGS)))
    assert_fresh(encoder, game)
    zones = [{"id": zone.id, "name": zone.name} for zone in game.table.game.zones]
    game.take(game.attempt("gm", {"type": "set_zones", "zones": [{"name": "Ledge"}, *zones]}))
    assert_fresh(encoder, game)
