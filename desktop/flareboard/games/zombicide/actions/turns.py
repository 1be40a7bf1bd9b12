"""Choosing who acts, ending a Turn, leaving by the Exit and ending the Players' Phase."""

from flareboard.games.zombicide.actions.base import TurnAction, finish_turn, resume_turn
from flareboard.games.zombicide.components import CAMOUFLAGED, EXIT
from flareboard.games.zombicide.mission import ReachExit
from flareboard.games.zombicide.play import ZombicidePlay, zone_of
from flareboard.games.zombicide.rules.goals import why_too_early
from flareboard.games.zombicide.rules.skills import skills_of
from flareboard.games.zombicide.rules.turn import actions_left, begin_turn, current_turn, yet_to_act
from flareboard.games.zombicide.rules.xenos.phase import BeginSpawning, HordeActs
from flareboard.games.zombicide.rulings import TACTICIAN
from flareboard.table.events import Event
from flareboard.table.state import Piece
from flareboard.table.steps import Action
from flareboard.table.wording import listed


class Activate(TurnAction, frozen=True):
    """Give the Turn to another Survivor. One who has spent all their Actions is finished by this."""

    survivor: str

    def objection(self, play: ZombicidePlay, survivor: Piece) -> str | None:
        turn, other = current_turn(play), play.piece(self.survivor)
        if other is survivor:
            return f"It is already {play.name_of(other)}'s Turn."
        if other not in yet_to_act(play):
            return f"{play.name_of(other)} has no Turn left this round."
        waiting = play.state.interrupted_turn
        is_held_up = waiting is not None and waiting.survivor != other.id
        if turn.kind != "normal" or is_held_up or (_is_mid_turn(play) and not _may_cut_in(play, other)):
            return f"End {play.name_of(survivor)}'s Turn first."
        return None

    def perform(self, play: ZombicidePlay, survivor: Piece) -> None:
        turn = current_turn(play)
        is_resuming = play.state.interrupted_turn is not None
        if _is_mid_turn(play):
            play.state.interrupted_turn = turn
        elif turn.begun:
            play.state.finished.append(survivor.id)
        elif CAMOUFLAGED in turn.used:  # It came with a Turn that is now put off.
            survivor.set_condition(CAMOUFLAGED, False)
        if is_resuming:
            resume_turn(play)
        else:
            begin_turn(play, play.piece(self.survivor))


def _is_mid_turn(play: ZombicidePlay) -> bool:
    return current_turn(play).begun and actions_left(play) > 0


def _may_cut_in(play: ZombicidePlay, survivor: Piece) -> bool:
    is_allowed = play.follows(TACTICIAN, "during") and play.state.interrupted_turn is None
    return is_allowed and skills_of(play, survivor).has("tactician")


class EndTurn(TurnAction, frozen=True):
    """Do Nothing: any Actions left are lost."""

    def perform(self, play: ZombicidePlay, survivor: Piece) -> None:
        finish_turn(play)


class Escape(TurnAction, frozen=True):
    def objection(self, play: ZombicidePlay, survivor: Piece) -> str | None:
        goal = next((goal for goal in play.mission.goals if isinstance(goal, ReachExit)), None)
        if goal is None:
            return "This mission is won without an Exit."
        if survivor.at not in play.zones_with(EXIT):
            return "Only a Survivor in an Exit Zone can escape."
        if play.xenos(survivor.at):
            return "Nobody can escape while there are Xenos in the Exit Zone."
        if current_turn(play).kind == "lent":
            return "A Survivor escapes at the end of their own Turn."
        return why_too_early(play, goal)

    def perform(self, play: ZombicidePlay, survivor: Piece) -> None:
        zone, party = zone_of(survivor), play.relocate(survivor, None)
        text = escape_words(play, party)
        play.tell(Event("remove", text, "Exit", [piece.id for piece in party], spaces=[zone], chore=text))


def escape_words(play: ZombicidePlay, party: list[Piece]) -> str:
    return f"{listed([play.name_of(piece) for piece in party])} {'escapes' if len(party) == 1 else 'escape'}"


class EndRound(Action[ZombicidePlay], frozen=True):
    def refusal(self, play: ZombicidePlay) -> str | None:
        if turn := play.state.turn:
            return f"{play.name_of(play.piece(turn.survivor))}'s Turn is not over."
        return None

    def run(self, play: ZombicidePlay) -> None:
        play.then(HordeActs(), BeginSpawning())
