"""Telling a roll of real dice: one button for its result, or its faces in a row."""

from collections.abc import Sequence
from functools import cached_property, partial
from string import digits

from msgspec.structs import replace

from flareboard.table.attack_count import place_among_attacks
from flareboard.table.events import Event, Roll
from flareboard.table.questions import LEAVE_TO_LUCK, Question, RollResult, WholeRoll, faces_answer
from flareboard.table.wording import counted, sentence
from flareboard.ui.base.art import die_art
from flareboard.ui.model.dashboards import Status
from flareboard.ui.model.marks import Area, AreaStyle, Mark, Route
from flareboard.ui.model.match_controller import MatchController
from flareboard.ui.screens.play.bar_content import BarContent, Choice
from flareboard.ui.screens.play.board_area import BoardArea
from flareboard.ui.screens.play.tools.question import QuestionTool

_NEXT_DIE_AFTER = 200  # Milliseconds. A double-click is quicker, and two clicks for two like dice are not.
_MOST_IN_FULL = 6  # More buttons than this show a figure, and leave the word to the prompt.


def _digits(figure: str) -> str:
    """A count's keys are the numbers that it covers, be it one or a range."""
    ends = figure.replace("+", "–9").split("–")
    return "".join(map(str, range(int(ends[0]), min(9, int(ends[-1])) + 1)))


def _keys(results: Sequence[RollResult]) -> list[str | None]:
    """A digit always means that many hits. Results that add another symbol take the highest digits."""
    counts = [result.figure and _digits(result.figure) for result in results]
    if all(result.figure and len(result.phrases) == 1 for result in results):
        return [*counts]
    if sum(map(bool, counts)) <= 1:  # One die's faces, of which only the miss has a figure.
        return [count or None for count in counts]
    lowest = [count[:1] for count in counts]
    keys = ["" if digit in lowest[:place] else digit for place, digit in enumerate(lowest)]
    unused = [digit for digit in digits if digit not in keys]
    spare = iter(unused[-keys.count("") :])
    return [key or next(spare, "") for key in keys]


class RollTool(QuestionTool):
    remembers_clicks = True

    def __init__(self, controller: MatchController, question: Question, board_area: BoardArea) -> None:
        super().__init__(controller, question)
        self._board_area = board_area
        # A question saved by 0.2.0 is about one die.
        self._roll = question.roll or WholeRoll([question.subject], [question.key])
        self._clicks: list[Sequence[str]] = []  # The faces that each has added to the row.

    @property
    def _faces(self) -> list[str]:
        return [face for faces in self._clicks for face in faces]

    def _sides(self, die: str) -> list[str]:
        return list(dict.fromkeys(self.controller.play.box.dice[die].faces))

    def status(self) -> Status:
        play, roll, status = self.controller.play, self._roll, super().status()
        roller = play.state.pieces.get(roll.roller)
        art = self.controller.game_art.of_kind(roller.kind, play.kind_of(roller)) if roller else roll.art
        if roll.is_attack and self._place[1] > 1:
            number, total = self._place
            return Status(f"Attack {number} of {total}", play.name_of(roller) if roller else "", art)
        if roller and play.kind_of(roller).side == "enemy":
            return Status(play.name_of(roller), "Attacks", art)
        return replace(status, art=art or status.art)

    @cached_property
    def _place(self) -> tuple[int, int]:
        return place_among_attacks(self.controller.match)

    def overlay(self) -> Sequence[Mark]:
        roll = self._roll
        style: AreaStyle = "strong" if self.controller.view.has_map else "outline"
        roller = self.controller.play.state.pieces.get(roll.roller)
        sources = self.controller.play.footprint(roller) if roller else ()
        marks: list[Mark] = [Area(roll.targets, "attack", style)]
        if roll.source:
            marks.append(Area(sources or [roll.source], "warning", style))
            if roll.targets and roll.source not in roll.targets:
                marks.append(Route([roll.source, roll.targets[0]], "warning"))
        return marks

    def bar_content(self) -> BarContent:
        roll, extras = self._roll, self._cutting_in()
        if self._clicks:
            extras.append(Choice("back", "Take back", "icons/undo", self._take_back))
        rest = [LEAVE_TO_LUCK] * (len(roll.dice) - len(self._faces))
        extras.append(Choice("luck", "Roll for me", "icons/dice", partial(self._enter, *rest)))
        if roll.results:
            prompt = self._question.prompt
            choices = list(map(self._result_choice, roll.results, _keys(roll.results)))
        elif self._counts_faces:
            prompt, choices = self._counting()
        else:
            prompt, choices = self._naming()
        return BarContent(prompt, choices, extras, on_board=False)

    def _result_choice(self, result: RollResult, key: str | None) -> Choice:
        roll, phrases = self._roll, result.phrases
        if len(roll.results) > _MOST_IN_FULL and result.figure:
            phrases = [result.figure, *phrases[1:]]
        pictured = len(roll.dice) == 1 and result.is_exact
        return Choice(
            result.id,
            sentence("\n".join(phrases)),
            die_art(self.controller.play.box, roll.dice[0], result.faces[0]) if pictured else "",
            partial(self.controller.answer, result.id),
            hint=result.label,
            key=key,
        )

    @property
    def _counts_faces(self) -> bool:
        """Whether a count for each face takes fewer clicks than a face for each die."""
        dice = self._roll.dice
        return len(set(dice)) == 1 and not self._roll.is_ordered and len(self._sides(dice[0])) <= len(dice)

    def _counting(self) -> tuple[str, list[Choice]]:
        """The last face takes the dice that are left."""
        play, die, left = self.controller.play, self._roll.dice[0], len(self._roll.dice) - len(self._faces)
        face, *later = self._sides(die)[len(self._clicks) :]
        choices = []
        for number in range(left + 1):
            faces = [face] * number + (later * (left - number) if len(later) == 1 else [])
            choices.append(self._row_choice(str(number), f"× {number}", die_art(play.box, die, face), faces))
        keyed = [replace(choice, key=_digits(choice.id)) for choice in choices]
        return f"{self._roll.opening} How many show {sentence(play.face_name(face))}?", keyed

    def _naming(self) -> tuple[str, list[Choice]]:
        play, roll, done = self.controller.play, self._roll, len(self._faces)
        die = roll.dice[done]
        choices = [
            self._row_choice(face, sentence(play.face_name(face)), die_art(play.box, die, face), [face])
            for face in self._sides(die)
        ]
        if len(roll.dice) == 1:
            return self._question.prompt, choices
        nth, alike = roll.entered + roll.dice[: done + 1].count(die), roll.entered + roll.dice.count(die)
        place = f" ({nth} of {alike})" if alike > 1 else ""
        return f"{roll.opening} What does the {play.box.dice[die].name} show{place}?", choices

    def _row_choice(self, name: str, label: str, art: str, faces: Sequence[str]) -> Choice:
        repeats_after = _NEXT_DIE_AFTER if self._clicks or self._roll.entered else None
        return Choice(name, label, art, partial(self._enter, *faces), repeats_after=repeats_after)

    def _enter(self, *faces: str) -> None:
        row = [*self._faces, *faces]
        if len(row) < len(self._roll.dice):
            self._clicks.append(faces)
            self._show_row()
        else:
            self.controller.answer(faces_answer(row) if self._question.roll else row[0])

    def _take_back(self) -> None:
        self._clicks.pop()
        self._show_row()

    def _show_row(self) -> None:
        row = [Roll(die, face) for die, face in zip(self._roll.dice, self._faces, strict=False)]
        entered = f"{len(row)} of {counted(len(self._roll.dice), 'die', 'dice')}"
        self._board_area.spotlight(Event("roll", entered, spaces=self._roll.targets, dice=row))
        self._board_area.place_dice()
