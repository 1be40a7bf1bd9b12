"""The three ways to play, in the player's words."""

from typing import NamedTuple

from flareboard.table.state import Way


class WayWords(NamedTuple):
    label: str
    icon: str
    line: str


WAYS: dict[Way, WayWords] = {
    "screen": WayWords("On screen", "pointer", "No box needed. It rolls, draws and keeps the rules."),
    "box": WayWords("Beside the box", "box", "You roll and draw. It keeps the turns and the rules."),
    "tracker": WayWords("Tracker", "hand", "No turns, no questions. It measures and runs the enemy."),
}
