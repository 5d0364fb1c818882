import asyncio

import pytest

from hmtw_table.art import intake
from hmtw_table.art.deck import UnusableError
from tests.art.files import picture, zipped


def test_an_upload_that_outlasts_its_time_is_given_up(monkeypatch, tmp_path):
    monkeypatch.setattr(intake, "MAX_SECONDS", 0)
    (tmp_path / "deck.zip").write_bytes(zipped({"sun.jpg": picture()}))
    with (tmp_path / "deck.zip").open("rb") as file, pytest.raises(UnusableError, match="too long"):
        asyncio.run(intake.open_upload(file))
