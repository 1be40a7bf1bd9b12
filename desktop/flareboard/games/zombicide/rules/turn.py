"""A Survivor's Turn: how many Actions it has, and how they are paid for."""

from typing import Literal

from flareboard.games.zombicide.components import CAMOUFLAGED
from flareboard.games.zombicide.play import ZombicidePlay, zone_of
from flareboard.games.zombicide.rules.skills import skills_of
from flareboard.games.zombicide.state import Turn
from flareboard.table.events import Event
from flareboard.table.state import Piece
from flareboard.table.wording import counted

ACTIONS_A_TURN = 3


def current_turn(play: ZombicidePlay) -> Turn:
    assert play.state.turn is not None
    return play.state.turn


def active_survivor(play: ZombicidePlay) -> Piece | None:
    return play.piece(play.state.turn.survivor) if play.state.turn else None


def begin_turn(play: ZombicidePlay, survivor: Piece, kind: Literal["normal", "extra"] = "normal") -> None:
    turn = play.state.turn = Turn(survivor.id, kind)
    why = "Xenos link" if kind == "extra" else ""
    play.tell(Event("turn", f"{play.name_of(survivor)}'s Turn", why, pieces=[survivor.id]))
    if skills_of(play, survivor).has("camouflage") and CAMOUFLAGED not in survivor.conditions:
        sight = play.sight()
        if not any(survivor.at in sight.seen_from(zone_of(xeno)) for xeno in play.xenos()):
            survivor.set_condition(CAMOUFLAGED)
            turn.used.append(CAMOUFLAGED)
            play.note(f"{play.name_of(survivor)} is camouflaged", "no Xeno can see them")


def begin_next_turn(play: ZombicidePlay) -> None:
    """With nobody left, the table waits for the player to start the Xenos' Phase."""
    play.state.turn = None
    if not play.is_tracker and (waiting := yet_to_act(play)):
        begin_turn(play, waiting[0])


def put_turns_away(play: ZombicidePlay) -> None:
    state = play.state
    state.turn = state.lending_turn = state.interrupted_turn = None
    state.finished, state.linked_turns = [], []


def yet_to_act(play: ZombicidePlay) -> list[Piece]:
    return [survivor for survivor in play.survivors() if survivor.id not in play.state.finished]


def actions_in_turn(play: ZombicidePlay, survivor: Piece) -> int:
    turn = play.state.turn
    if turn and turn.survivor == survivor.id and turn.kind == "lent":
        return 1
    return ACTIONS_A_TURN + skills_of(play, survivor).count("extra-action")


def actions_left(play: ZombicidePlay) -> int:
    turn = current_turn(play)
    return max(0, actions_in_turn(play, play.piece(turn.survivor)) - turn.spent)


def free_actions_left(play: ZombicidePlay) -> list[str]:
    """The kind of each free Action that the active Survivor still has."""
    turn = current_turn(play)
    if turn.kind == "lent":
        return []
    kinds = [skill.scope for skill in skills_of(play, play.piece(turn.survivor)).matching("free-action")]
    for used in turn.used:
        if used.startswith("free-") and (kind := used.removeprefix("free-")) in kinds:
            kinds.remove(kind)
    return kinds


def why_unaffordable(play: ZombicidePlay, *kinds: str) -> str | None:
    """Why one Action, which counts as each of these kinds, cannot be paid for."""
    turn = current_turn(play)
    if turn.kind != "lent" and turn.spent < ACTIONS_A_TURN:  # Asked often, and needs no look at the Skills.
        return None
    if actions_left(play) or turn.bonus in kinds or set(kinds) & set(free_actions_left(play)):
        return None
    return f"{play.name_of(play.piece(turn.survivor))} has no Actions left."


def spend_action(play: ZombicidePlay, *kinds: str) -> None:
    """Pay with a free Action of the first of these kinds that has one, or else with an ordinary Action."""
    turn = current_turn(play)
    if turn.bonus not in kinds:
        free = free_actions_left(play)
        if kind := next((kind for kind in kinds if kind in free), None):
            turn.used.append(f"free-{kind}")
        else:
            turn.spent += 1
    move_on(turn)


def move_on(turn: Turn) -> None:
    """Whatever lasts only until the next Action is over."""
    turn.begun = True
    turn.bonus, turn.streak = "", []
    turn.arranging, turn.partner = "no", None


def why_used(play: ZombicidePlay, once: str, name: str) -> str | None:
    return f"{name} is allowed only once a Turn." if once in current_turn(play).used else None


def use_up(play: ZombicidePlay, once: str) -> None:
    turn = current_turn(play)
    turn.begun = True
    turn.used.append(once)


def price(actions: int) -> str:
    return counted(actions, "Action") if actions else "free"
