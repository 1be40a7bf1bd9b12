"""Searching, and fetching Oxygen Tanks."""

from flareboard.games.zombicide.actions.base import TurnAction
from flareboard.games.zombicide.components import (
    OXYGEN_ROOM,
    OXYGEN_TANKS,
    ROOMS,
    SECURITY_ROOMS,
    Ambush,
)
from flareboard.games.zombicide.play import ZombicidePlay, zone_of
from flareboard.games.zombicide.rules.inventory import spare_backpack_slots
from flareboard.games.zombicide.rules.skills import skills_of
from flareboard.games.zombicide.rules.turn import (
    current_turn,
    spend_action,
    use_up,
    why_unaffordable,
    why_used,
)
from flareboard.games.zombicide.rules.xenos.arrival import emerge
from flareboard.table.events import Event
from flareboard.table.questions import Option
from flareboard.table.state import Held, Piece
from flareboard.table.steps import Step
from flareboard.table.triggers import set_off
from flareboard.table.unnamed import UNNAMED, deal


def why_unsearchable(play: ZombicidePlay, survivor: Piece, zone: str) -> str | None:
    terrain = play.state.terrain[zone]
    if terrain == "exterior":
        return "There is nothing to Search outdoors."
    if not skills_of(play, survivor).has("scavenger"):
        if terrain not in ROOMS:
            return "Only rooms can be Searched."
        if play.box.survivors[survivor.kind].soldier and terrain not in SECURITY_ROOMS:
            return "Soldiers Search only in Security Rooms."
    if play.has_mold(zone):
        return "Mold has ruined whatever was here."
    return "A Zone with Xenos in it cannot be Searched." if play.xenos(zone) else None


class Search(TurnAction, frozen=True):
    def objection(self, play: ZombicidePlay, survivor: Piece) -> str | None:
        return (
            why_unsearchable(play, survivor, zone_of(survivor))
            or why_used(play, "search", "Searching")
            or why_unaffordable(play, "search")
        )

    def perform(self, play: ZombicidePlay, survivor: Piece) -> None:
        options = [Option(pile, play.box.decks[pile].name) for pile in play.piles_in(zone_of(survivor))]
        pile = play.choose("pile", "This room lies on tiles of both boxes. Search which pile?", options)
        spend_action(play, "search")
        use_up(play, "search")
        current_turn(play).arranging = "free"
        cards = 1 + skills_of(play, survivor).has("extra-card")
        play.then(*[Find(survivor.id, pile, f"{play.name_of(survivor)} Searches", may_wait=True)] * cards)
        set_off(play, "search", survivor)


class Find(Step[ZombicidePlay], frozen=True):
    """Draw one card for a Survivor."""

    survivor: str
    deck: str
    why: str
    may_wait: bool = False  # A real card can lie unnamed in the backpack, where nothing works.

    def run(self, play: ZombicidePlay) -> None:
        survivor = play.piece(self.survivor)
        if self.may_wait and spare_backpack_slots(survivor) > 0 and survivor.id not in play.state.teammates:
            held = deal(play, survivor, self.deck, self.why)
        else:
            card = play.draw(self.deck, self.why)
            held = play.give(survivor, self.deck, card) if card else None
        if held is None:
            play.note(f"{play.box.decks[self.deck].name}: the pile is empty")
        elif held.card == UNNAMED:
            text = "Name a found card if you equip it, or if it spawns Xenos"
            play.tell(Event("note", text, chore=text, about="unnamed"))  # One line serves for all.
        else:
            spring_ambush(play, survivor, held)


def spring_ambush(play: ZombicidePlay, finder: Piece, held: Held) -> None:
    """Resolve and discard a card that brings Xenos. Any other stays."""
    gear = play.gear(held)
    if isinstance(gear.effect, Ambush):
        play.give_up(finder, held)
        emerge(play, gear.effect, gear.name)


class TakeOxygen(TurnAction, frozen=True):
    def objection(self, play: ZombicidePlay, survivor: Piece) -> str | None:
        if play.state.terrain[zone_of(survivor)] != OXYGEN_ROOM:
            return "Oxygen Tanks are kept in Oxygen Supply Rooms."
        if play.has_mold(zone_of(survivor)):
            return "Mold has ruined this Oxygen Supply Room."
        if not play.state.decks[OXYGEN_TANKS].pool:
            return "There are no Oxygen Tanks left."
        return why_unaffordable(play)

    def perform(self, play: ZombicidePlay, survivor: Piece) -> None:
        spend_action(play)
        current_turn(play).arranging = "free"
        play.give(survivor, OXYGEN_TANKS, play.state.decks[OXYGEN_TANKS].pool[0], source="pool")
        play.note(f"{play.name_of(survivor)} takes an Oxygen Tank")
