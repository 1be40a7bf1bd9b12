"""A sample save holds only the steps of one game, so every step and field of the release is listed too."""

from pathlib import Path

import pytest

from flareboard.games import GAMES
from tests.samples.saved_fields import saved_fields

# A line is a game, a record and its fields. "!" marks those that every save holds.
RELEASED = (Path(__file__).parent / "saved-fields-format-1.txt").read_text(encoding="utf-8").splitlines()


def breaks(game_id, records):
    for name, *fields in (line.split()[1:] for line in RELEASED if line.startswith(f"{game_id} ")):
        if name not in records:
            yield f"{name} has gone"
            continue
        now = records[name]
        yield from (f"{name}.{field} has gone" for field in fields if field.rstrip("!") not in now)
        yield from (
            f"{name}.{field} needs a default" for field in now if now[field] and f"{field}!" not in fields
        )


@pytest.mark.parametrize("game_id", GAMES)
def test_no_step_or_field_has_gone_and_every_new_field_has_a_default(game_id):
    assert list(breaks(game_id, saved_fields(game_id))) == []


def test_a_renamed_step_or_field_is_noticed():
    records = saved_fields("xcom")
    del records["BeginStage"]
    records["SetPanic"]["region"] = records["SetPanic"].pop("continent")
    expected = ["BeginStage has gone", "SetPanic.continent! has gone", "SetPanic.region needs a default"]
    assert list(breaks("xcom", records)) == expected
