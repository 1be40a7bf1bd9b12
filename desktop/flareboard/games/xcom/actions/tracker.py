"""The Tracker's markers, units and upkeep. Free hand has them too, but for the passing of a round."""

from collections.abc import Iterator

from flareboard.games.xcom.actions.free_hand import XcomFreeHand
from flareboard.games.xcom.actions.tracker_tasks import CountSuccess, RollAgain, TakeLoss, TrackTask
from flareboard.games.xcom.effects import DamageBase, Effect, in_words
from flareboard.games.xcom.play import XcomPlay
from flareboard.games.xcom.rules.attempts import drop_attempt
from flareboard.games.xcom.rules.effects import apply
from flareboard.games.xcom.rules.missions import clear_mission
from flareboard.games.xcom.rules.round import BeginRound, BeginStage, forget_round
from flareboard.games.xcom.rules.ufos import lift_ufos_from_fallen_continents, place_ufo
from flareboard.games.xcom.rules.upkeep import CONSEQUENCES
from flareboard.games.xcom.terms import (
    BASE_DAMAGE,
    COUNTDOWN,
    CRISES,
    CRISIS_POOL,
    ENEMIES,
    EXALT_MARKER,
    MELD,
    MISSIONS,
    ON_OFFER,
    STAGE_NAMES,
    STAGES,
    UFO,
    Stage,
)
from flareboard.games.xcom.world import BASE, MISSION, RESERVE, SKIES, TASK_SPACES, room_on, unit_for
from flareboard.table.free_hand import HandChange, MovePiece, PlacePiece, SetTrack, by_hand
from flareboard.table.play import AnyPlay
from flareboard.table.state import Space
from flareboard.table.steps import AnyAction

UPKEEP: tuple[Stage, ...] = ("audit", "orbital-defence", "global-defence")
_ENDING_A_ROUND: tuple[Stage, ...] = ("recruit", "mission", "refresh", "return")


class DoEffects(XcomFreeHand, frozen=True):
    """Do what a card says."""

    effects: tuple[Effect, ...]

    def run(self, play: XcomPlay) -> None:
        play.note(in_words(list(self.effects)).rstrip(".") or "The card does nothing")
        apply(play, self.effects, "The card")


class AddUfo(XcomFreeHand, frozen=True):
    space: Space

    def refusal(self, play: XcomPlay) -> str | None:
        return PlacePiece(UFO, self.space).refusal(play)

    def run(self, play: XcomPlay) -> None:
        place_ufo(play, self.space, by_hand(play), copied=True)


class SetMarkers(XcomFreeHand, frozen=True):
    """How many UFOs, EXALT markers or MELD tokens lie on a space."""

    kind: str
    space: Space
    number: int

    def refusal(self, play: XcomPlay) -> str | None:
        kind, here = play.box.piece_kinds[self.kind], len(play.markers(self.kind, self.space))
        most = (kind.count or 0) - len(play.state.pieces_of(self.kind)) + here
        if not 0 <= self.number <= most:
            return f"{kind.name}: there can be from 0 to {most} here."
        return play.placement_refusal(self.kind, self.space)

    def run(self, play: XcomPlay) -> None:
        markers = play.markers(self.kind, self.space)
        for marker in markers[self.number :]:
            play.remove(marker)
        for _ in range(len(markers), self.number):
            play.place(self.kind, self.space)
        self.logged(play, f"{self.space}: {play.box.piece_kinds[self.kind].name} ×{self.number}", self.space)


class SetBaseDamage(XcomFreeHand, frozen=True):
    """Each coloured space that the marker comes to has its say."""

    damage: int

    def refusal(self, play: XcomPlay) -> str | None:
        return SetTrack(BASE_DAMAGE, self.damage).refusal(play)

    def run(self, play: XcomPlay) -> None:
        if (more := self.damage - play.state.tracks[BASE_DAMAGE]) > 0:
            apply(play, [DamageBase()] * more, "Free hand")
        else:
            play.then(SetTrack(BASE_DAMAGE, self.damage))


class DoUpkeep(XcomFreeHand, frozen=True):
    """What one step of the resolution phase leaves behind."""

    stage: Stage

    def refusal(self, play: XcomPlay) -> str | None:
        return None if self.stage in UPKEEP else "That step leaves nothing behind by itself."

    def run(self, play: XcomPlay) -> None:
        play.note(STAGE_NAMES[self.stage])
        CONSEQUENCES[self.stage](play)
        if play.is_tracker:  # So the table shows where the round is, and the rules could go on from there.
            play.state.attempt, play.state.prompt_put_aside, play.state.upcoming = None, None, []
            play.then(BeginStage(STAGES[STAGES.index(self.stage) + 1]))


class CompleteMission(XcomFreeHand, frozen=True):
    """Its reward is on the real card. The squad then comes home with the rest."""

    def refusal(self, play: XcomPlay) -> str | None:
        if not play.is_tracker:
            return "Finish its tasks: this game keeps its turns."
        return "This round's mission is complete." if play.state.mission_completed_this_round else None

    def run(self, play: XcomPlay) -> None:
        play.state.missions_completed += 1
        play.state.mission_completed_this_round = True
        meld = ", and its MELD reward" if play.markers(MELD, MISSION) else ""
        play.remind(f"The mission is complete: take its reward{meld}")
        clear_mission(play)
        if not play.follows_app:
            play.state.tracks[COUNTDOWN] = max(0, play.state.tracks[COUNTDOWN] - 1)


class NextRound(XcomFreeHand, frozen=True):
    def refusal(self, play: XcomPlay) -> str | None:
        return None if play.is_tracker else "Use Continue: this game keeps its turns."

    def run(self, play: XcomPlay) -> None:
        state = play.state
        for place, deck in ((ON_OFFER, CRISES), (ON_OFFER, MISSIONS), (CRISIS_POOL, CRISES), (BASE, ENEMIES)):
            play.discard_all(place, deck)
        lift_ufos_from_fallen_continents(play)
        for stage in _ENDING_A_ROUND:
            CONSEQUENCES[stage](play)
        forget_round(play)
        drop_attempt(play)
        state.last_roll = state.prompt_put_aside = None
        state.round, state.upcoming = state.round + 1, []
        if not play.follows_app:
            state.tracks[COUNTDOWN] = max(0, state.tracks[COUNTDOWN] - 1)
        play.note(f"Round {state.round}")
        play.then(BeginRound())


def deployments(play: XcomPlay, space: Space) -> list[MovePiece]:
    """One for each kind of unit that is ready in the reserve, while the space has room."""
    if len(play.units(space)) >= room_on(space):
        return []
    return [MovePiece(unit.id, space) for unit in play.distinct(play.ready_units(RESERVE, unit_for(space)))]


def tracker_actions(play: XcomPlay) -> list[AnyAction]:
    return [action for action in _candidates(play) if action.refusal(play) is None]


def _candidates(play: XcomPlay) -> Iterator[HandChange[XcomPlay] | HandChange[AnyPlay]]:
    yield from map(AddUfo, SKIES)
    for space in TASK_SPACES:
        yield SetMarkers(EXALT_MARKER, space, len(play.exalt_markers(space)) + 1)
    yield SetMarkers(MELD, MISSION, 0 if play.markers(MELD, MISSION) else 1)
    yield SetBaseDamage(play.state.tracks[BASE_DAMAGE] + 1)
    yield from (*map(DoUpkeep, UPKEEP), CompleteMission(), NextRound())
    yield from (*map(TrackTask, TASK_SPACES), CountSuccess(), RollAgain(), TakeLoss())
