"""What a deck lacks beside the one that we ship: cards, kinds of effect, or what a mission needs."""

from collections import Counter
from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import astuple

from flareboard.errors import FlareboardError
from flareboard.table.card_lines import CardLines
from flareboard.table.components import Box, Card
from flareboard.table.templates import Worded
from flareboard.table.wording import counted, listed
from flareboard.tools.box_editing import BoxEditor, checked_box

_MOST_LACKS = 3


def deck_size(editor: BoxEditor, deck: str) -> str:
    size, usual = len(editor.box.full_deck(deck)), len(editor.shipped.full_deck(deck))
    short = f", {usual - size} fewer than the {usual} that we ship" if size < usual else ""
    return f"The deck now has {counted(size, 'card')}{short}."


def _effects_lacking(editor: BoxEditor, deck: str) -> str:
    """The kinds of effect that are commonest in our deck and absent from this one, each by an example."""
    lines, theirs = CardLines.of_deck(editor.box, deck), _copies(editor.box, deck)
    if not (lines and theirs) or any(card.untold for card in theirs):
        return ""
    present = {type(effect) for card in theirs for effect in _effects_in(card)}
    ours = [each for card in _copies(editor.shipped, deck) for each in _effects_in(card)]
    commonest = Counter(type(each) for each in ours if type(each) not in present).most_common(_MOST_LACKS)
    examples = [min((lines.say(e) for e in ours if type(e) is kind), key=len) for kind, _ in commonest]
    quoted = [f'"{each}"' for each in examples]
    return f" Unlike ours, no card has an effect like {listed(quoted, 'or')}." if quoted else ""


def _copies(box: Box, deck: str) -> list[Card]:
    return [box.card(deck, card_id) for card_id in box.full_deck(deck)]


def _effects_in(value: object) -> Iterator[Worded]:
    """An effect is a member of a tagged union, however deep in a card it lies."""
    if isinstance(value, Struct):
        if isinstance(value, Worded) and value.__struct_config__.tag:
            yield value
        value = astuple(value)
    if isinstance(value, (list, tuple, dict)):
        for each in value.values() if isinstance(value, dict) else value:
            if isinstance(each, (Struct, list, dict)):
                yield from _effects_in(each)


def what_deck_lacks(editor: BoxEditor, deck: str) -> str:
    try:
        checked_box(editor.game.id, editor.drafts)
    except FlareboardError as error:
        return f"{deck_size(editor, deck)} It cannot be saved like that. {error}"
    return deck_size(editor, deck) + _effects_lacking(editor, deck)
