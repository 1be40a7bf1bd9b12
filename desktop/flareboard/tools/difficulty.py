"""How hard a surprise mission is to be, in the autopilot's wins at the easiest setting."""

from typing import NamedTuple

from flareboard.tools.playtest import Report

_RATE_PER_THREAT = 0.15  # About how much of the win rate one step of threat takes away.


class Difficulty(NamedTuple):
    name: str
    wins: range  # Out of `games`.
    threat: int  # What the first draft is made with.
    games: int = 16

    @property
    def hint(self) -> str:
        wins = f"{self.wins[0]} to {self.wins[-1]} of {self.games}"
        return f"The autopilot wins {wins} games at the easiest setting."

    def is_missed(self, report: Report) -> bool:
        """Whatever the games that are still to be played bring."""
        return report.won > self.wins[-1] or report.won + self.games - report.games < self.wins[0]

    def correction(self, report: Report) -> int:
        """The change of threat that should bring a draft which has missed nearer."""
        surplus = report.win_rate - (self.wins[0] + self.wins[-1]) / 2 / self.games
        steps = max(1, round(abs(surplus) / _RATE_PER_THREAT))
        return steps if surplus > 0 else -steps


DIFFICULTIES = {
    "easy": Difficulty("Easy", range(14, 17), threat=-2),
    "normal": Difficulty("Normal", range(9, 13), threat=1),
    "hard": Difficulty("Hard", range(4, 8), threat=4),
}
