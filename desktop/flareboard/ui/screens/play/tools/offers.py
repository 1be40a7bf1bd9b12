"""How commands and their offers are shown: as buttons, lit spaces and previews with odds."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from flareboard.errors import FlareboardError
from flareboard.table.odds import Odds
from flareboard.table.state import Space
from flareboard.table.wording import counted
from flareboard.ui.model.commands import Command, Offer
from flareboard.ui.model.marks import Area, AreaStyle, Note, Preview
from flareboard.ui.model.match_controller import MatchController
from flareboard.ui.screens.play.bar_content import Choice

_MOST_SINGLE_TARGETS = 6
_RANGE_WEIGHT = 1.7  # A paler orange is lost on a brown floor.
_FILLED_BANDS = 2
_BAND_WEIGHTS = (1.5, 0.7, 0.7)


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
    is_blast_range = command.turning_order and sum(map(len, bands.values())) > _MOST_SINGLE_TARGETS
    if is_blast_range:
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
