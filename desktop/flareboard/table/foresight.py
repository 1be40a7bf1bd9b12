"""Looking ahead: the real rules, run on a copy of the table with no seed and no dice."""

from collections.abc import Callable, Sequence
from itertools import takewhile
from typing import Generic, Literal, NoReturn

import msgspec

from flareboard.limits import MOST_STEPS_IN_A_ROW
from flareboard.table.events import Event
from flareboard.table.luck import Luck, UnforeseeableError
from flareboard.table.play import PieceGoneError, PlayT
from flareboard.table.questions import Asked
from flareboard.table.steps import AnyStep
from flareboard.table.triggers import ResolveTrigger

Halt = Literal["reveal", "choice", "end", "rule"]


class _RollAheadError(Exception):
    """A step has come to its dice."""


class _NoLuck(Luck):
    def roll(self, die: str, faces: Sequence[str]) -> str:
        raise _RollAheadError

    def pick(self, stream: str, candidates: Sequence[str]) -> NoReturn:
        raise UnforeseeableError


class _LoadedDice(_NoLuck, kw_only=True):
    face_of: Callable[[str, Sequence[str]], str]

    def roll(self, die: str, faces: Sequence[str]) -> str:
        return self.face_of(die, faces)


class Foresight(Generic[PlayT]):
    """One possible future, taken a step further by each `run`.

    A step that comes to a roll ends there and the next one follows, so an attack is noted and does nothing:
    the future assumes that no roll moves, downs or adds anybody. Ties are settled automatically. It halts
    for good at a reveal, a mission's trigger, a choice of the player's, and the end of the game.

    With `dice`, which is given the step's play, a die and its faces, each roll is made and falls as it says.
    """

    def __init__(
        self,
        play: PlayT,
        *,
        halts_at_rolls: bool = False,
        dice: Callable[[PlayT, str, Sequence[str]], str] | None = None,
    ) -> None:
        self._present, self._halts_at_rolls, self._dice = play, halts_at_rolls, dice
        self._state = msgspec.json.decode(msgspec.json.encode(play.state), type=type(play.state))
        self._state.settings = self._state.settings.with_way("screen")
        self._state.settings.auto_ties = True
        self.halt: Halt | None = "end" if self._state.outcome else None
        self.rolls = 0  # The steps that have come to their dice so far.
        self.attacks = 0  # Those of them that are attacks.

    @property
    def play(self) -> PlayT:
        """The player's view of the table as it would lie by now."""
        return self._play(None)

    def run(self, *steps: AnyStep) -> list[Event]:
        """What these steps, and all that they set off, would do next."""
        events: list[Event] = []
        agenda = list(reversed(steps))
        for _ in range(MOST_STEPS_IN_A_ROW):
            if self.halt or not agenda:
                break
            play = self._next_play()
            self._take(agenda.pop(), play)
            seen = list(takewhile(self._is_foreseen, play.events))
            if len(seen) < len(play.events):  # Even a card whose place is known stays face down here.
                self.halt = "reveal"
            events += seen
            agenda += reversed(play.planned)
        return events

    def _is_foreseen(self, event: Event) -> bool:
        return not event.reveals or (event.kind == "roll" and self._dice is not None)

    def _next_play(self) -> PlayT:
        if (dice := self._dice) is None:
            return self._play(_NoLuck(0))
        play: PlayT = self._play(_LoadedDice(0, face_of=lambda die, faces: dice(play, die, faces)))
        return play

    def _take(self, step: AnyStep, play: PlayT) -> None:
        if isinstance(step, ResolveTrigger):
            self.halt = "rule"
            return
        try:
            step.run(play)
        except _RollAheadError:
            self.rolls += 1
            self.attacks += bool(play.latest_roll and play.latest_roll.reading.is_attack)
            self.halt = "reveal" if self._halts_at_rolls else None
        except PieceGoneError:
            play.events.clear()
            play.planned.clear()
        except UnforeseeableError:
            self.halt = "reveal"
        except Asked:
            self.halt = "choice"
        if self._state.outcome:
            self.halt = "end"

    def _play(self, luck: Luck | None) -> PlayT:
        present = self._present
        return type(present)(self._state, present.box, present.mission, present.choices, luck)
