"""Commands over the socket, as the public contract describes them."""

import random

from tests.support.client import play_on


def test_expected_offers_play_whole_rounds(either):
    clients = either.party("Ana", "Bo", "Cy")
    chance = random.Random(1)
    while clients[0].view["round"] < 2:
        play_on(clients, chance, 1)
    for client in clients:
        seqs = [message["seq"] for message in client.received if message["type"] == "view"]
        assert seqs == sorted(seqs)
        assert set(seqs) == set(range(seqs[0], seqs[-1] + 1))
