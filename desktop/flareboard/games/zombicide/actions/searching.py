"""Searching, and fetching Oxygen Tanks."""

from flareboard.games.zombicide.actions.base import TurnAction
from flareboard.games.zombicide.components import INVADER_PILE, OXYGEN_TANKS, ROOMS, SECURITY_ROOMS, Ambush
from flareboard.games.zombicide.play import ZombicidePlay, zone_of
from flareboard.games.zombicide.rules.skills import skills_of
from flareboard.games.zombicide.rules.turn import (
    current_turn,
    spend_action,
    use_up,
    why_unaffordable,
    why_used,
)
from flareboard.games.zombicide.rules.xenos.arrival import Arrive, lairs_of
from flareboard.table.questions import Option
from flareboard.table.state import Piece
from flareboard.table.steps import Step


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
        piles: list[str] = sorted({play.box.faces[face].pile for face in play.faces_under(zone_of(survivor))})
        options = [Option(pile, play.box.decks[pile].name) for pile in piles or [INVADER_PILE]]
        pile = play.choose("pile", "This room lies on tiles of both boxes. Search which pile?", options)
        spend_action(play, "search")
        use_up(play, "search")
        current_turn(play).arranging = "free"
        cards = 1 + skills_of(play, survivor).has("extra-card")
        play.then(*[Find(survivor.id, pile, f"{play.name_of(survivor)} Searches")] * cards)


class Find(Step[ZombicidePlay], frozen=True):
    """Draw one card for a Survivor."""

    survivor: str
    deck: str
    why: str

    def run(self, play: ZombicidePlay) -> None:
        card = play.draw(self.deck, self.why)
        if card is None:
            play.note(f"{play.box.decks[self.deck].name}: the pile is empty")
            return
        gear = play.box.equipment[card]
        if not isinstance(gear.effect, Ambush):
            play.give(play.piece(self.survivor), self.deck, card)
            return
        play.discard(self.deck, card)
        if lairs := lairs_of(play, gear.effect.xeno):
            play.then(Arrive(gear.effect.xeno, gear.effect.number, lairs, gear.name))
        else:
            play.note("Nothing emerges", "no Active Mold or Open Pit for it")


class TakeOxygen(TurnAction, frozen=True):
    def objection(self, play: ZombicidePlay, survivor: Piece) -> str | None:
        if play.state.terrain[zone_of(survivor)] != "oxygen-room":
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
