"""One roll, by the program's luck or told by the player. Each die's face is kept under a key of its own."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from flareboard.table.components import Box
from flareboard.table.events import Event, Roll
from flareboard.table.luck import Luck, UnforeseeableError
from flareboard.table.questions import LEAVE_TO_LUCK, Answers, Asked, Option, Question, WholeRoll, told_key
from flareboard.table.roll_results import Reading, results_of
from flareboard.table.state import Space
from flareboard.table.wording import counted, listed, plural

NOT_NEEDED = "No roll is needed: every result comes to the same"


def handful(box: Box, dice: Sequence[str]) -> str:
    """Such as "2 bullet dice and 1 flame die"."""
    names = Counter(box.dice[die].name for die in dice)
    return listed([counted(number, name, plural(name)) for name, number in names.items()])


@dataclass
class DiceRoll:
    box: Box
    answers: Answers
    dice: Sequence[str]
    purpose: str
    reading: Reading

    def __post_init__(self) -> None:
        self._keys = [self.answers.next_key(f"roll {die}") for die in self.dice]

    @property
    def is_told(self) -> bool:
        """Whether the player answered for the whole roll, and so has made its free rerolls."""
        return told_key(self._keys[0]) in self.answers.given

    @property
    def words(self) -> str:
        """What the player said, if that leaves the faces open."""
        return self.answers.given.get(told_key(self._keys[0]), "")

    def ask(self, lead_up: Sequence[Event], face_name: Callable[[str], str]) -> None:
        """Raises the question, unless the faces are known or cannot matter."""
        known = self._known()
        if None not in known:
            return
        self.answers.given.pop(told_key(self._keys[0]), None)  # Free hand has changed the dice since.
        first, reading = known.index(None), self.reading
        dice, keys = list(self.dice[first:]), self._keys[first:]
        sides = {die: self.box.dice[die].faces for die in dice}
        results = [] if first else results_of(dice, sides, reading, face_name)
        if len(results) == 1:
            self.answers.given.update(zip(keys, results[0].faces, strict=True))
            self.answers.given[told_key(keys[0])] = NOT_NEEDED
            return
        roll = WholeRoll(dice, keys, results, first, reading.roller, reading.art, reading.is_attack)
        roll.source, roll.targets = reading.source, list(reading.targets)
        roll.opening = f"{reading.headline or self.purpose}: {handful(self.box, self.dice)}."
        roll.opening += f" {reading.rerolls}" if reading.rerolls and not first else ""
        roll.is_ordered = reading.is_ordered
        options = [Option(face, face_name(face)) for face in dict.fromkeys(sides[dice[0]])]
        lying = zip(self.dice, known[:first], strict=False)
        so_far = Event("roll", self.purpose, dice=[Roll(d, f) for d, f in lying if f and f != LEAVE_TO_LUCK])
        so_far.spaces = self._spaces
        raise Asked(Question(keys[0], "die", self._prompt(roll), options, dice[0], [*lead_up, so_far], roll))

    def finish(self, luck: Luck | None) -> Event:
        """Luck rolls the dice that the player has not told of."""
        rolls = []
        for die, key, face in zip(self.dice, self._keys, self._known(), strict=True):
            if face is not None and face != LEAVE_TO_LUCK:
                rolls.append(Roll(die, face))
            elif luck is None:
                raise UnforeseeableError
            else:
                rolls.append(Roll(die, luck.roll(die, self.box.dice[die].faces)))
                self.answers.given[key] = rolls[-1].face
        event = Event("roll", self.purpose, self.words, dice=rolls, faces_known=not self.words)
        event.spaces = self._spaces
        if self.reading.is_shot:
            event.animation, event.path = "shot", [self.reading.source or event.spaces[0], *event.spaces]
            event.pieces = list(filter(None, [self.reading.roller]))
        if self.reading.judge and event.faces_known:
            event.verdicts = self.reading.judge([roll.face for roll in rolls])
        return event

    @property
    def _spaces(self) -> list[Space]:
        return list(self.reading.targets or filter(None, [self.reading.source]))

    def _known(self) -> list[str | None]:
        return [
            self.answers.recall(key, [*self.box.dice[die].faces, LEAVE_TO_LUCK])
            for die, key in zip(self.dice, self._keys, strict=True)
        ]

    def _prompt(self, roll: WholeRoll) -> str:
        if roll.entered:
            return f"{roll.opening} What does the next show ({roll.entered + 1} of {len(self.dice)})?"
        by_face = "What does it show?" if len(self.dice) == 1 else "What do they show?"
        return f"{roll.opening} {self.reading.ask if roll.results and self.reading.ask else by_face}"
