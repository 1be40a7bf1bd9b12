"""Free hand for what the shared records do not hold."""

from flareboard.games.dark_sector.effects import Effect
from flareboard.games.dark_sector.play import SectorPlay
from flareboard.games.dark_sector.rules.chapters import CheckVictory
from flareboard.games.dark_sector.rules.combat import NO_COMBAT
from flareboard.games.dark_sector.rules.outcomes import Apply
from flareboard.games.dark_sector.wording import effect_phrase
from flareboard.table.events import Event
from flareboard.table.steps import Action


class ApplyResult(Action[SectorPlay], frozen=True):
    """Carry out what a real card says, with the usual bookkeeping."""

    effect: Effect
    crew: str

    def refusal(self, play: SectorPlay) -> str | None:
        return None if self.crew in play.state.crew else "Only a crewmember can do that."

    def run(self, play: SectorPlay) -> None:
        name = play.name_of(play.piece(self.crew))
        play.tell(Event("free-hand", f"For {name}: {effect_phrase(self.effect)}", "Free hand"))
        play.then(Apply(self.effect, self.crew, "Free hand"), CheckVictory())


class ReturnToRange(Action[SectorPlay], frozen=True):
    """Also makes the flank available again."""

    def refusal(self, play: SectorPlay) -> str | None:
        return None if play.state.stage == "orders" else NO_COMBAT

    def run(self, play: SectorPlay) -> None:
        play.combat.close, play.combat.flank_used, play.combat.declared = False, False, {}
        play.tell(Event("free-hand", "The crew is at range, and may flank", "Free hand"))
