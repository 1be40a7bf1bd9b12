"""Thrown tokens that go off later, and the sticky grenade."""

from collections.abc import Iterator

from flareboard.games.deep_rock import terms
from flareboard.games.deep_rock.play import DeepRockPlay
from flareboard.games.deep_rock.rules.aftermath import shove, shoves
from flareboard.games.deep_rock.rules.attacks import Blow
from flareboard.games.deep_rock.rules.combat import area_of
from flareboard.games.deep_rock.rules.outcome import Settle
from flareboard.games.deep_rock.rules.reports import take_off
from flareboard.games.deep_rock.rules.survey import Survey
from flareboard.table.questions import Option
from flareboard.table.state import Piece, Space
from flareboard.table.steps import Step


def blast_area(play: DeepRockPlay, token: Piece) -> tuple[Space, ...]:
    return area_of(play.grid, play.box.left_by(token.kind), play.space_of(token))


def blast_of(play: DeepRockPlay, token: Piece, centre: Space, scares_to: Space | None = None) -> Blow:
    attack, name = play.box.left_by(token.kind), play.name_of(token)
    spaces, owner = area_of(play.grid, attack, centre), token.owner or token.id
    return Blow(attack, name, centre, centre, spaces, owner, thrown=True, scares_to=scares_to)


def detonate(play: DeepRockPlay, token: Piece, centre: Space, scares_to: Space | None = None) -> None:
    take_off(play, token, f"{play.name_of(token)} goes off")
    play.then(blast_of(play, token, centre, scares_to), Settle())


class SpringMine(Step[DeepRockPlay], frozen=True):
    mine: str
    creature: str
    came_from: Space

    def run(self, play: DeepRockPlay) -> None:
        detonate(play, play.piece(self.mine), play.space_of(play.piece(self.creature)), self.came_from)


class OfferDetonation(Step[DeepRockPlay], frozen=True):
    """A creature is by the satchel charge, which may be set off as it activates or in mid-move."""

    charge: str
    creature: str

    def run(self, play: DeepRockPlay) -> None:
        charge, creature = play.piece(self.charge), play.piece(self.creature)
        owner = play.state.pieces.get(charge.owner or "")
        if owner and not play.is_conscious(owner):
            return
        prompt = f"{play.name_of(creature)} is within reach of the satchel charge on {charge.at}. Set it off?"
        if play.confirm(terms.SATCHEL_CHARGE, prompt, "Set it off", "Wait"):
            detonate(play, charge, play.space_of(charge))


def offers_to_detonate(play: DeepRockPlay) -> Iterator[OfferDetonation]:
    """One for each charge that has a creature in its area, such as one that a card has just placed."""
    for charge in play.state.pieces_of(terms.SATCHEL_CHARGE):
        area = set(blast_area(play, charge))
        movers = (e for e in play.enemies if play.creature(e).behaviour not in ("waits", "guards"))
        if caught := next((enemy for enemy in movers if area.intersection(play.footprint(enemy))), None):
            yield OfferDetonation(charge.id, caught.id)


class StickTo(Step[DeepRockPlay], frozen=True):
    """The victim of a sticky grenade runs where the thrower likes, and then it goes off."""

    card: str
    creature: str
    thrower: str

    def run(self, play: DeepRockPlay) -> None:
        card, creature = play.box.throwables[self.card], play.piece(self.creature)
        routes = shoves(Survey(play), creature, card.sticks)
        options = [
            Option(end, end if len(route) > 1 else "It stays", space=end, path=list(route))
            for end, route in routes.items()
        ]
        end = play.choose("sticky", f"Where does {play.the(creature)} run before the blast?", options)
        shove(play, creature, routes[end], card.name)
        play.then(self.blow(play))

    def blow(self, play: DeepRockPlay) -> Blow:
        """The blast, round the creature where it now stands."""
        card, centre = play.box.throwables[self.card], play.space_of(play.piece(self.creature))
        origin, spaces = play.space_of(play.piece(self.thrower)), area_of(play.grid, card.attack, centre)
        return Blow(card.attack, card.name, origin, centre, spaces, self.thrower, thrown=True)
