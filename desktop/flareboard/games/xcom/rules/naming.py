"""When a real card that lies unnamed on the board must be told, so that no prompt's time is spent on it."""

from flareboard.games.xcom.effects import AddSuccesses, RedeployUnits
from flareboard.games.xcom.play import XcomPlay
from flareboard.games.xcom.rules.upgrades import has_effect
from flareboard.games.xcom.terms import ON_OFFER, TECH_HAND
from flareboard.games.xcom.world import BASE, LABS, MISSION, spaces_resolved_in
from flareboard.table.state import Piece, Space
from flareboard.table.steps import Step
from flareboard.table.unnamed import name_card


def nameable(play: XcomPlay) -> list[Piece]:
    """The places whose cards may be told early. A crisis is told as it is resolved, and salvage never."""
    return [play.holder(place) for place in (BASE, *LABS, MISSION, ON_OFFER, TECH_HAND)]


class NameCardOn(Step[XcomPlay], frozen=True):
    space: Space
    deck: str

    def run(self, play: XcomPlay) -> None:
        name_card(play, play.holder(self.space), self.deck, self.space)


def namings_due(play: XcomPlay) -> list[NameCardOn]:
    """As a step begins. Enemies come first of all, since one may act on entering the base."""
    spaces = [space for space in spaces_resolved_in(play.state.stage) if space in (*LABS, MISSION)]
    worked = [space for space in spaces if play.holder(space).unnamed and _may_be_worked(play, space)]
    return [NameCardOn(space, deck) for space in (BASE, *worked) for deck in play.holder(space).unnamed]


def _may_be_worked(play: XcomPlay, space: Space) -> bool:
    cards = (owned.card for owned in play.upgrades() if play.state.stage in owned.card.used_in)
    return bool(play.units(space)) or any(has_effect(card, AddSuccesses, RedeployUnits) for card in cards)
