"""A playtest's report in words and figures, for the editor and the command line."""

from statistics import mean, median_low

from flareboard.table.wording import counted
from flareboard.tools.playtest import CONFIDENCE, MOST_DECISIONS, MOST_ROUNDS, Report

_SPACES_NAMED = 3
_DIGITS = 3


def _tally(report: Report) -> str:
    unfinished = f", {report.unfinished} unfinished" if report.unfinished else ""
    return f"{report.won} won, {report.lost} lost{unfinished}"


def interval(report: Report) -> str:
    low, high = report.interval
    return f"{low:.0%} to {high:.0%}, with {CONFIDENCE:.0%} confidence"


def length(report: Report, unit: str = "round") -> str:
    if not (lengths := report.lengths):
        return "No game came to an end."
    spread = f", from {lengths[0]} to {lengths[-1]}" if lengths[0] < lengths[-1] else ""
    return f"Usually {counted(median_low(lengths), unit)}{spread}."


def unfinished(report: Report) -> str:
    if not report.unfinished:
        return ""
    games = counted(report.unfinished, "game")
    return f"{games} had not ended after {MOST_ROUNDS} rounds or {MOST_DECISIONS:,} decisions."


def worst_spaces(report: Report) -> str:
    damage = report.damage
    if not damage:
        return "The heroes took no damage."
    worst = ", ".join(space for space, _ in damage.most_common(_SPACES_NAMED))
    return f"The heroes took {damage.total() / report.games:.1f} damage a game, most on {worst}."


def lines(report: Report, *, on_map: bool, unit: str = "round") -> list[str]:
    every_line = [
        f"Played {report.games}: {_tally(report)}.",
        f"Win rate: {report.win_rate:.0%} ({interval(report)}).",
        length(report, unit),
        unfinished(report),
        *(f"Lost {times}: {cause}" for cause, times in report.causes_of_loss.most_common()),
        worst_spaces(report) if on_map else "",
    ]
    return [line for line in every_line if line]


def figures(report: Report, *, on_map: bool) -> dict[str, object]:
    lengths = report.lengths
    rounds = None
    if lengths:
        usual = {"median": median_low(lengths), "mean": round(mean(lengths), 1)}
        rounds = {"least": lengths[0], **usual, "most": lengths[-1]}
    return {
        "games": report.games,
        "won": report.won,
        "lost": report.lost,
        "unfinished": report.unfinished,
        "win_rate": round(report.win_rate, _DIGITS),
        "interval": [round(end, _DIGITS) for end in report.interval],
        "rounds": rounds,
        "causes_of_loss": dict(report.causes_of_loss.most_common()),
        "damage": dict(report.damage.most_common()) if on_map else None,
    }
