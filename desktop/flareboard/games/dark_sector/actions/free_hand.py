"""What Free hand needs beyond the shared records."""

from flareboard.games.dark_sector.actions.combat import NO_COMBAT
from flareboard.games.dark_sector.effects import Effect
from flareboard.games.dark_sector.play import SectorPlay
from flareboard.games.dark_sector.rules.chapters import CheckVictory
from flareboard.games.dark_sector.rules.outcomes import Apply
from flareboard.games.dark_sector.rules.readiness import crew_refusal
from flareboard.games.dark_sector.state import DRONE
from flareboard.games.dark_sector.wording import effect_phrase, full_sentence
from flareboard.table.events import Event
from flareboard.table.free_hand import HandChange, by_hand
from flareboard.table.steps import Action


class ApplyResult(HandChange[SectorPlay], frozen=True):
    """Carry out what a real card says, with the usual bookkeeping."""

    effect: Effect
    crew: str

    def refusal(self, play: SectorPlay) -> str | None:
        return crew_refusal(play, self.crew)

    def run(self, play: SectorPlay) -> None:
        name = play.name_of(play.piece(self.crew))
        play.tell(Event("free-hand", full_sentence(effect_phrase(self.effect, name)), by_hand(play)))
        play.then(Apply(self.effect, self.crew, "Free hand"), CheckVictory())


class BringDrone(HandChange[SectorPlay], frozen=True):
    """The crew has this drone from now on, and it is ready."""

    kind: str

    def refusal(self, play: SectorPlay) -> str | None:
        return None if self.kind in play.box.drones else "The box has no such drone."

    def run(self, play: SectorPlay) -> None:
        if play.drone:
            play.remove(play.drone)
        drone = play.place(self.kind, None, DRONE)
        play.tell(Event("free-hand", f"The {play.name_of(drone)} is ready", by_hand(play)))


class ReturnToRange(Action[SectorPlay], frozen=True):
    """Also makes the flank available again."""

    def refusal(self, play: SectorPlay) -> str | None:
        return None if play.giving_orders else NO_COMBAT

    def run(self, play: SectorPlay) -> None:
        play.combat.close, play.combat.flank_used, play.combat.declared = False, False, {}
        play.tell(Event("free-hand", "The crew is at range, and may flank", by_hand(play)))
