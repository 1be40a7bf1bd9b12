"""What the board and the bar mean at the moment. One tool is current at a time."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from msgspec import Struct, field
from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from flareboard.errors import FlareboardError
from flareboard.table.line_drafts import Draft, Suggestion
from flareboard.table.odds import Odds
from flareboard.table.state import Space
from flareboard.table.wording import counted
from flareboard.ui.base.cards import CardFace
from flareboard.ui.model.commands import Command, Offer
from flareboard.ui.model.dashboards import Status
from flareboard.ui.model.marks import Area, AreaStyle, Mark, Note, Preview
from flareboard.ui.model.match_controller import MatchController
from flareboard.ui.scene.board_widget import BoardHit

_SAME_WORD_AFTER = 150  # Milliseconds. A double-click is quicker, and "might might" is not.
_MOST_SINGLE_TARGETS = 6
_RANGE_WEIGHT = 1.7  # A paler orange is lost on a brown floor.
_FILLED_BANDS = 2
_BAND_WEIGHTS = (1.5, 0.7, 0.7)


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
    detail: str = ""  # Plain words under the prompt, for a menu with only extras.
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


def command_choice(controller: MatchController, command: Command) -> Choice:
    return Choice(
        command.id,
        command.label,
        command.art,
        partial(controller.press, command.id),
        hint=command.hint if command.offers else command.refusal or command.hint,
        badge=command.badge,
        card=command.card,
        preview=partial(_command_preview, controller, command),
        dimmed=not (command.offers or command.opens_page),
        primary=command.primary,
    )


def offer_preview(controller: MatchController, offer: Offer) -> Preview:
    odds = partial(controller.match.setup.game.odds, controller.play, offer.action)
    return with_odds(controller.view.preview(controller.play, offer), odds)


def with_odds_of(controller: MatchController, command: Command, preview: Preview) -> Preview:
    """A button that offers just one action shows its odds before it is pressed."""
    if len(command.offers) != 1:
        return preview
    return with_odds(
        preview, partial(controller.match.setup.game.odds, controller.play, command.offers[0].action)
    )


def with_odds(preview: Preview, work_out: Callable[[], Odds | None]) -> Preview:
    """Or with the reason why they cannot be worked out."""
    try:
        return replace(preview, odds=work_out())
    except FlareboardError as error:
        return preview.joined(Preview(notes=[Note(str(error), "warning")]))


def _command_preview(controller: MatchController, command: Command) -> Preview:
    if not command.offers:
        return Preview(warning=command.refusal)
    if command.immediate:
        return offer_preview(controller, command.immediate)
    return with_odds_of(controller, command, Preview(lit_areas(command, "strong"), command.hint))


def lit_areas(command: Command, style: AreaStyle = "fill", legend: str = "") -> list[Area]:
    """The spaces of its offers, in a band for each number of actions. Dearer bands are paler."""
    bands: dict[int, dict[Space, None]] = {}
    for offer in command.offers:
        if offer.space is not None:
            bands.setdefault(offer.actions, {})[offer.space] = None
    if (
        command.turning_order and sum(map(len, bands.values())) > _MOST_SINGLE_TARGETS
    ):  # A blast's whole range.
        return [Area(list(by_space(command.offers)), command.tone, "stripes", weight=_RANGE_WEIGHT)]
    return [
        Area(
            list(bands[cost]),
            command.tone,
            style if rank < _FILLED_BANDS else "outline",
            f"{legend}: {counted(cost, 'action')}" if legend and cost else legend,
            _BAND_WEIGHTS[min(rank, _FILLED_BANDS)] if len(bands) > 1 else 1,
        )
        for rank, cost in reversed(list(enumerate(sorted(bands))))
    ]


def by_space(offers: Sequence[Offer]) -> dict[Space, list[Offer]]:
    grouped: dict[Space, list[Offer]] = {}
    for offer in offers:
        if offer.space is not None:
            grouped.setdefault(offer.space, []).append(offer)
    return grouped


class Tool:
    """By itself, it lets the player look: a click selects a piece."""

    remembers_clicks = False  # Whether a click changes what the tool itself shows.
    hint = ""  # Under a map, while the pointer is on nothing.
    page: QWidget | None = None  # Takes the board's place while this tool is current.

    def __init__(self, controller: MatchController) -> None:
        self.controller = controller

    def status(self) -> Status:
        return self.controller.view.status(self.controller.play)

    def bar_content(self) -> BarContent:
        return BarContent()

    def overlay(self) -> Sequence[Mark]:
        return self.controller.view.overlay(self.controller.play, self.controller.selected)

    def targets(self) -> Collection[Space]:
        """The spaces where a click would act, for the keyboard to go through."""
        return ()

    def hover(self, spot: BoardHit) -> Preview:
        if spot.space is None:
            return Preview()
        return self.controller.view.pointing(self.controller.play, self.controller.selected, spot.space)

    def click(self, spot: BoardHit) -> None:
        self.inspect(spot)

    def inspect(self, spot: BoardHit) -> None:
        """Select the piece, or let go of it, whatever a click there would do."""
        selected = self.controller.selected
        self.controller.select(None if selected and selected.id == spot.piece else spot.piece)

    def lift(self, piece_id: str) -> None:
        """A drag has begun."""

    def drop(self, piece_id: str, spot: BoardHit) -> None:
        self.click(spot)

    def turn(self) -> None:
        """Turn whatever is being aimed."""
