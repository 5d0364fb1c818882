"""The encoder reuses work between moments. Nothing stale may come of it."""

from random import Random

import msgspec
import pytest

from hmtw_table import views
from tests.engine.random_play import TAGS, Game, any_move, new_table


@pytest.mark.parametrize("seed", range(12))
def test_encoded_views_are_byte_for_byte_those_made_afresh(seed):
    rng, game, encoder = Random(seed), Game(new_table(seed)), views.Encoder()
    for _ in range(300):
        game.play(*any_move(rng, game, game.offers(), set(TAGS)))
        seats = [None, *game.table.seats]
        encoded = encoder.encode(game.table, views.Surroundings(), seats)
        for seat in seats:
            assert bytes(encoded[seat]) == msgspec.json.encode(game.view(seat))
