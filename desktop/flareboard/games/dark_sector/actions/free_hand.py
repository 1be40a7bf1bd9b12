"""Free hand beyond the shared records, and how the rules stand aside for the Tracker and take over again."""

from flareboard.games.dark_sector.actions.combat import NO_COMBAT
from flareboard.games.dark_sector.effects import Effect
from flareboard.games.dark_sector.play import SectorPlay
from flareboard.games.dark_sector.rules import fighting, shooting, support
from flareboard.games.dark_sector.rules.challenges import MakeAttempt
from flareboard.games.dark_sector.rules.chapters import CheckVictory, Proceed
from flareboard.games.dark_sector.rules.combat import EnemyAttack
from flareboard.games.dark_sector.rules.outcomes import Apply
from flareboard.games.dark_sector.rules.readiness import crew_refusal
from flareboard.games.dark_sector.state import AT_REST, DRONE, FLANKING, POOL
from flareboard.games.dark_sector.wording import effect_phrase, full_sentence
from flareboard.table.events import Event
from flareboard.table.free_hand import HandChange, by_hand
from flareboard.table.state import Held, Piece, Space
from flareboard.table.steps import Action, AnyStep
from flareboard.table.unnamed import UNNAMED, NameCard

# What is left of these when the Tracker takes over is finished at the real table.
_ORDERS_AND_ROLLS = (
    fighting.RollToFight,
    fighting.RerollToFight,
    fighting.Fight,
    fighting.Punch,
    shooting.Shoot,
    shooting.Snipe,
    support.TakeCover,
    support.Flank,
    EnemyAttack,
    MakeAttempt,
)


class FreeHandPlay(SectorPlay):
    """The play that the engine uses. It stands apart from `SectorPlay` because its hooks plan steps."""

    def tidy_after_free_hand(self) -> None:
        if POOL not in self.state.pieces:
            self.place(POOL, None, POOL)
        self.check_for_death()
        self.then(CheckVictory())

    def given_by_hand(self, held: Held, before: Held | None) -> None:
        if held.card in self.box.items:
            held.tokens = before.tokens if before else self.item(held).full_tokens

    def after_naming(self, piece: Piece, held: Held) -> None:
        held.tokens = self.item(held).full_tokens

    def placement_refusal(self, kind: str, space: Space, moving: Piece | None = None) -> str | None:
        return "This game has no spaces: where the crew stands follows from its actions."

    def run(self, step: AnyStep) -> None:
        if not (self.is_tracker and isinstance(step, _ORDERS_AND_ROLLS)):
            super().run(step)

    def start_tracking(self) -> None:
        self.state.showing = {}
        for member in self.crew:
            member.set_condition(FLANKING, False)
        if self.state.stage == "round":
            self.warn("Finish this round at the table, then set the dice and HP here")

    def resume_turns(self) -> None:
        state = self.state
        self.check_for_death()
        self.then(*(NameCard(member.id, deck) for member in self.crew for deck in member.unnamed))
        if state.stage not in AT_REST:  # The steps that wait will go on from here.
            return
        if state.stage != "between":
            self.then(Proceed())
        elif len(state.story) >= len(self.mission.chapter_decks):
            self._reopen_last_chapter()

    def _reopen_last_chapter(self) -> None:
        """A beaten boss wins the game. One that was never set out is turned again."""
        state = self.state
        if self.chapter and self.chapter.enemy:
            self.then(Proceed())
            return
        if (turned := state.story.pop()).card != UNNAMED:
            self.discard(turned.deck, turned.card, "top")
        state.told, state.round = None, max(1, len(state.story))
        state.hp_chart = {crew: record[:-1] for crew, record in state.hp_chart.items()}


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
