"""What the bar says of the Turn."""

from flareboard.games.zombicide.actions.tracker import zones_due
from flareboard.games.zombicide.play import ZombicidePlay
from flareboard.games.zombicide.rules.movement import HIT_AND_RUN
from flareboard.games.zombicide.rules.turn import actions_in_turn, actions_left, free_actions_left
from flareboard.games.zombicide.state import Turn
from flareboard.table.wording import counted
from flareboard.ui.model.dashboards import Meter, Status

_TITLES = {"normal": "{}'s Turn", "lent": "{}: lent Action", "extra": "{}: extra Turn"}


def status(play: ZombicidePlay) -> Status:
    state, turn = play.state, play.state.turn
    if state.outcome:
        title, art = ("Victory", "trophy") if state.outcome.won else ("Defeat", "skull")
        return Status(title, f"Round {state.round}", art)
    if play.is_tracker:
        return _tracker_status(play)
    if turn is None:
        return Status(
            "Xenos' Phase", f"Round {state.round} · {counted(len(play.xenos()), 'Xeno')}", "deck-xenos"
        )
    survivor = play.piece(turn.survivor)
    actions = Meter("Actions", actions_left(play), actions_in_turn(play, survivor))
    title = _TITLES[turn.kind].format(play.name_of(survivor))
    return Status(title, _what_is_left(play, turn), play.art_of(survivor), actions)


def _tracker_status(play: ZombicidePlay) -> Status:
    level = play.state.danger.title()
    if due := zones_due(play):
        return Status(f"Xeno card for {due[0]}", f"At {level} · {len(due)} to go", "deck-xenos")
    return Status(
        f"Round {play.state.round}", f"{level} · {counted(len(play.xenos()), 'Xeno')}", "icons/hand"
    )


def _what_is_left(play: ZombicidePlay, turn: Turn) -> str:
    left = actions_left(play)
    free = free_actions_left(play)
    if turn.bonus:
        free.insert(0, "move" if turn.bonus == HIT_AND_RUN else turn.bonus)
    if turn.arranging != "no":
        free.insert(0, "Trade" if turn.partner else "Reorganize")
    if free:
        return f"{left} + free {', '.join(kind.title() for kind in dict.fromkeys(free))}"
    return f"Round {play.state.round} · {counted(left, 'Action')}"
