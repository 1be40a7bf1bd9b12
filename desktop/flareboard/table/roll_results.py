"""What a roll of real dice can come to: its faces, sorted into equivalence classes and put in words."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from operator import le
from typing import NamedTuple

from flareboard.table.events import Verdict
from flareboard.table.questions import RollResult
from flareboard.table.state import Space
from flareboard.table.wording import listed, plural, sentence

MOST_RESULTS = 10  # With more, and several symbols to count, the faces are quicker to click.
_MOST_FACES_NAMED = 2

Tally = tuple[int, ...]  # How many there are of each symbol.
Faces = list[str]


class Symbol(NamedTuple):
    """Something that the player counts on the dice."""

    name: str
    on_face: Callable[[str, str], int]  # How many a die's face shows.
    many: str = ""


class Reading(NamedTuple):
    """How a rule reads a roll, so that real dice take one answer.

    `outcome` gives equal values for faces that come to the same. With `symbols`, it may depend on nothing
    but their totals. Without them, several dice are asked for face by face.
    """

    headline: str = ""  # Who rolls against whom. By default, the roll's purpose.
    ask: str = ""
    symbols: Sequence[Symbol] = ()
    outcome: Callable[[Faces], Hashable] = tuple
    rerolls: str = ""  # Rerolls that cost nothing, which the player makes before answering.
    roller: str = ""  # The piece whose portrait is shown.
    art: str = ""  # The portrait of a roller that is no piece.
    source: Space | None = None
    targets: Sequence[Space] = ()
    is_attack: bool = False
    is_ordered: bool = False  # Like dice play different parts.
    judge: Callable[[Faces], list[Verdict]] | None = None  # What each die came to, to mark it on screen.
    is_shot: bool = False  # The roll itself is shown as a shot, as no attack is told before it.


def results_of(
    dice: Sequence[str], sides: Mapping[str, Sequence[str]], reading: Reading, face_name: Callable[[str], str]
) -> list[RollResult]:
    """The answers to offer. None are offered where the faces themselves are needed."""
    if not reading.symbols:
        return _by_face(sides[dice[0]], reading, face_name) if len(dice) == 1 else []
    rolls = _rolls_by_tally(dice, sides, reading.symbols)
    groups = _blocks({tally: reading.outcome(list(found[0])) for tally, found in rolls.items()})
    varying = sum(len(set(counts)) > 1 for counts in zip(*rolls, strict=True))
    if len(groups) > MOST_RESULTS and varying > 1:
        return []
    results = []
    for group in groups:
        places = _telling_symbols(group, list(rolls))
        words = [_in_words(reading.symbols[place], place, group, list(rolls)) for place in places]
        found, figure = rolls[group[0]], words[0][0] if 0 in places else ""
        results.append(
            RollResult([phrase for _, phrase in words], found[0], len(group) == len(found) == 1, figure)
        )
    return results


def _by_face(sides: Sequence[str], reading: Reading, face_name: Callable[[str], str]) -> list[RollResult]:
    groups: dict[Hashable, Faces] = {}
    for face in dict.fromkeys(sides):
        groups.setdefault(reading.outcome([face]), []).append(face)
    largest = max(groups.values(), key=len)
    rest = largest if len(largest) > _MOST_FACES_NAMED else None
    miss = next((face for face in sides if reading.judge and reading.judge([face]) == ["miss"]), None)
    return [
        RollResult(
            ["anything else" if faces is rest else listed([sentence(face_name(f)) for f in faces], "or")],
            faces[:1],
            is_exact=len(faces) == 1,
            figure="0" if miss in faces else "",
        )
        for faces in sorted(groups.values(), key=lambda faces: faces is rest)
    ]


def _rolls_by_tally(
    dice: Sequence[str], sides: Mapping[str, Sequence[str]], symbols: Sequence[Symbol]
) -> dict[Tally, list[Faces]]:
    """Each tally that can be rolled, with a roll that gives it, and a second if there is another."""
    rolls: dict[Tally, list[Faces]] = {(0,) * len(symbols): [[]]}
    for die in dice:
        shown = {face: [symbol.on_face(die, face) for symbol in symbols] for face in sides[die]}
        longer: dict[Tally, list[Faces]] = {}
        for tally, found in rolls.items():
            for face, more in shown.items():
                known = longer.setdefault(tuple(map(sum, zip(tally, more, strict=True))), [])
                for faces in ([*earlier, face] for earlier in found):
                    if not known or (len(known) == 1 and _differ(dice, faces, known[0])):
                        known.append(faces)
        rolls = longer
    return dict(sorted(rolls.items()))


def _differ(dice: Sequence[str], faces: Faces, others: Faces) -> bool:
    """Like dice have no order."""
    return sorted(zip(dice, faces, strict=False)) != sorted(zip(dice, others, strict=False))


def _blocks(outcomes: Mapping[Tally, Hashable]) -> list[list[Tally]]:
    """Tallies with one outcome, in greedy rectangles, so that a range for each symbol describes them."""
    most = [max(counts) for counts in zip(*outcomes, strict=True)]
    left, blocks = dict(outcomes), []
    while left:
        first, outcome = next(iter(left.items()))
        low, high, block = list(first), list(first), [first]
        for place in range(len(first)):
            for edge, step, end in ((high, 1, most[place]), (low, -1, 0)):
                while edge[place] != end:
                    edge[place] += step
                    wider = [t for t in outcomes if all(map(le, low, t)) and all(map(le, t, high))]
                    if any(tally not in left or left[tally] != outcome for tally in wider):
                        edge[place] -= step
                        break
                    block = wider
        blocks.append(block)
        for tally in block:
            del left[tally]
    return blocks


def _telling_symbols(group: Sequence[Tally], every: Sequence[Tally]) -> list[int]:
    """The places of the symbols that must be named to tell this group from all other tallies."""
    spans = {place: range(min(ns), max(ns) + 1) for place, ns in enumerate(zip(*group, strict=True))}
    for place in reversed(list(spans)):
        others = {other: span for other, span in spans.items() if other != place}
        if sum(all(tally[other] in span for other, span in others.items()) for tally in every) == len(group):
            spans = others
    return list(spans)


def _in_words(symbol: Symbol, place: int, group: Sequence[Tally], every: Sequence[Tally]) -> tuple[str, str]:
    """The figure and the phrase, such as "2+" and "2+ hits"."""
    low, high = min(tally[place] for tally in group), max(tally[place] for tally in group)
    most, many = max(tally[place] for tally in every), symbol.many or plural(symbol.name)
    if high == 0:
        return "0", f"no {symbol.name if most == 1 else many}"
    if low == high:
        return str(low), symbol.name if most == 1 else f"{low} {symbol.name if low == 1 else many}"
    figure = f"{low}+" if high == most else f"{low}–{high}"
    return figure, f"{figure} {many}"
