"""Missions, MELD and the final mission."""

from flareboard.games.xcom.effects import HastenFinalMission
from flareboard.games.xcom.play import XcomPlay
from flareboard.games.xcom.rules.effects import apply, carry_out, obstacle
from flareboard.games.xcom.rules.tasks import SUCCESS_TOKENS, TASKS_DONE, mission_tasks, tasks_done
from flareboard.games.xcom.terms import COUNTDOWN, ENEMIES, MELD, MISSIONS, ON_OFFER
from flareboard.games.xcom.world import FINAL_MISSION, MISSION
from flareboard.table import changes
from flareboard.table.state import Held, Space
from flareboard.table.unnamed import UNNAMED


def begin_mission(play: XcomPlay, offered: Held) -> None:
    """It replaces any mission in play, but EXALT markers and soldiers stay on the space."""
    clear_mission(play)
    name, is_unnamed = play.card_name(play.pass_card(offered, ON_OFFER, MISSION)), offered.card == UNNAMED
    play.note(f"Mission: {name}", spaces=[MISSION], chore=f"{name} → Mission")
    if (is_unnamed or play.box.missions[offered.card].meld_reward) and play.in_stock(MELD):
        meld = play.place(MELD, MISSION)
        why = "its reward is on offer this round only"
        chore = f"MELD → Mission{', if the card has a MELD reward' * is_unnamed}"
        changes.spawn(play, [meld], "MELD marker placed", why, chore)


def set_meld_aside(play: XcomPlay, why: str) -> None:
    for meld in play.state.pieces_of(MELD):
        changes.remove(play, [meld], "MELD marker set aside", why)


def finish_mission_task(play: XcomPlay, space: Space) -> None:
    done = tasks_done(play, space) + 1
    play.holder(space).counters.update({TASKS_DONE: done, SUCCESS_TOKENS: 0})
    text = f"{space}: task {done} completed"
    play.note(text, spaces=[space], chore=text)
    if done < len(mission_tasks(play, space)):
        return
    if space == FINAL_MISSION:
        play.end(won=True, reason="The final mission is complete.", score=play.score(won=True))
    else:
        _complete_mission(play)


def _complete_mission(play: XcomPlay) -> None:
    card = play.mission_card
    assert card is not None
    play.state.missions_completed += 1
    play.state.mission_completed_this_round = True
    if roll := play.state.last_roll:
        roll.achieved = f"{card.name} is complete"
    play.note(f"{card.name} is complete", spaces=[MISSION], chore=f"Discard {card.name}")
    apply(play, card.reward, card.name)
    if play.markers(MELD, MISSION):
        apply(play, card.meld_reward, f"MELD from {card.name}")
    clear_mission(play)
    if not play.follows_app:
        play.shift(COUNTDOWN, -1, "a completed mission")


def clear_mission(play: XcomPlay) -> None:
    set_meld_aside(play, "its mission has left the board")
    play.discard_all(MISSION, MISSIONS)
    play.discard_all(MISSION, ENEMIES)
    play.holder(MISSION).counters.update({TASKS_DONE: 0, SUCCESS_TOKENS: 0})


@carry_out.register
def _hasten(effect: HastenFinalMission, play: XcomPlay, why: str) -> None:
    play.shift(COUNTDOWN, -effect.amount, why)


@obstacle.register
def _nothing_to_hasten(effect: HastenFinalMission, play: XcomPlay) -> str | None:
    if play.follows_app:
        return "The official app decides when the final mission comes."
    return None if play.state.tracks[COUNTDOWN] else "The countdown has already run out."
