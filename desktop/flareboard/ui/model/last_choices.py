"""Each game's team and set-up, carried from one mission to the next. Guided games keep their own."""

import msgspec

from flareboard.table.mission import Choices
from flareboard.table.setup import Setup, complete_choices, with_choices
from flareboard.ui.base import preferences


def last_choices(game_id: str) -> Choices:
    try:
        return msgspec.json.decode(preferences.text(f"choices/{game_id}", "{}"), type=Choices)
    except msgspec.DecodeError:
        return {}


def with_last_choices(setup: Setup) -> Setup:
    wanted = last_choices(setup.game.id)
    return with_choices(setup, wanted) if wanted and not setup.mission.lessons else setup


def remember_choices(setup: Setup, *, is_tracker: bool) -> None:
    """Only what the player changed, so that the rest follows each mission's own defaults."""
    if setup.mission.lessons:
        return
    _, fields = complete_choices(setup.game, setup.mission, setup.box, setup.choices, lenient=True)
    shown = {field.id: list(field.default) for field in fields if not (is_tracker and field.needs_turns)}
    before = last_choices(setup.game.id)
    now = {field: picks for field, picks in before.items() if field not in shown}
    now |= {field: picks for field, picks in setup.choices.items() if picks != shown.get(field, picks)}
    if now != before:  # Each write waits for the disk.
        preferences.remember(f"choices/{setup.game.id}", msgspec.json.encode(now).decode())
