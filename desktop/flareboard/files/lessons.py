"""The words in a guided game's lessons that the program acts on."""

from collections.abc import Iterator
from difflib import get_close_matches
from typing import get_args

from flareboard.errors import did_you_mean
from flareboard.table.events import Moment
from flareboard.table.game import AnyGame
from flareboard.table.mission import Lesson
from flareboard.table.state import Space
from flareboard.table.steps import steps_defined_in

_ALIKE_AS_A_TYPO = 0.82  # "serach" is 0.83 like "search", and "reroll" 0.8 like "roll".


def moments_of(game: AnyGame, ours: list[Lesson]) -> list[str]:
    """What a lesson can wait for: whatever one of `ours` does, any action, or a staged moment."""
    steps = steps_defined_in(type(game).__module__.rpartition(".")[0])
    names = [*(lesson.until for lesson in ours), *(step.__name__ for step in steps), *get_args(Moment)]
    return list(filter(None, names))


def doubts_about(lesson: Lesson, game: AnyGame, ours: list[Lesson], spaces: list[Space]) -> Iterator[str]:
    """Words that seem to mean nothing. The lesson is still shown, and can be skipped."""
    moments = moments_of(game, ours)
    if lesson.until and lesson.until not in moments:
        yield f'Nothing called "{lesson.until}" turns the page.{did_you_mean(lesson.until, moments)}'
    for space in lesson.spaces:
        if spaces and space not in spaces:
            yield f'There is no space "{space}".{did_you_mean(space, spaces)}'
    # Only the window knows every button, so only a near miss of one that we point at can be told.
    commands = {each.command for each in ours}
    if lesson.command not in commands:
        for meant in get_close_matches(lesson.command, commands, n=1, cutoff=_ALIKE_AS_A_TYPO):
            yield f'The button "{lesson.command}" may not exist. Did you mean "{meant}"?'
