"""What the bar offers, as plain values."""

from collections.abc import Callable, Sequence

from msgspec import Struct, field

from flareboard.table.line_drafts import Draft, Suggestion
from flareboard.ui.base.cards import CardFace
from flareboard.ui.model.marks import Preview

_SAME_WORD_AFTER = 150  # Milliseconds. A double-click is quicker, and "might might" is not.


class Choice(Struct, frozen=True):
    """A button in the bar."""

    id: str
    label: str
    art: str
    pick: Callable[[], object]
    hint: str = ""
    badge: str = ""
    card: CardFace | None = None
    preview: Callable[[], Preview] | None = None
    dimmed: bool = False
    primary: bool = False
    repeats_after: int | None = None  # Milliseconds from which a second click is meant, and no double-click.
    key: str | None = None  # The digits that press it, if not the number of its place in the bar.
    types: str = ""  # In a bar with a line of words, it puts this on the line, in place of `pick`.


class LineReading(Struct, frozen=True):
    """What the words typed so far come to."""

    draft: Draft = field(default_factory=Draft)
    message: str = ""
    play: Callable[[], bool] | None = None  # What Enter does. It says whether it did, or raises why not.
    card: CardFace | None = None
    found: Sequence[Choice] = ()  # Other cards that the words could mean.
    preview: Preview = field(default_factory=Preview)  # What Enter would set moving.


class LineSpec(Struct, frozen=True):
    """A line of words in the bar. While it has text, its buttons replace the bar's choices."""

    id: str
    placeholder: str
    read: Callable[[str], LineReading]
    takes_keyboard: bool = False  # Otherwise a click, Tab or the slash key leads to it.
    starts_with_number: bool = False  # As a rule. So while it is empty, K still ticks the Checklist.
    card: CardFace | None = None  # On show while the words make none.


class BarContent(Struct, frozen=True):
    """All that the bar offers."""

    prompt: str = ""
    choices: Sequence[Choice] = ()
    extras: Sequence[Choice] = ()  # Kept at the right, whatever else has to give way.
    on_board: bool = True  # The board offers the choices too, so the bar need not show them all.
    detail: str = ""  # Plain words under the prompt, for a bar with only extras.
    numbered: bool = True  # The number keys press the choices, unless they are needed for a figure.
    compact: bool = False  # Each picture stands above its label, and a line is short, so that many fit.
    line: LineSpec | None = None  # The prompt is then its label.
    unseen: Sequence[Choice] = ()  # With no choices on show, the number keys still press these.


def word_choice(word: Suggestion) -> Choice:
    return Choice(
        f"word {word.label}", word.label, "", _nothing, repeats_after=_SAME_WORD_AFTER, types=word.line
    )


def _nothing() -> None:
    pass
