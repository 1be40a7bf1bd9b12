"""Which prompts and steps leave the player nothing to decide, and so may pass by themselves."""

from flareboard.games.xcom.effects import BuildMec, GainFunds, ReadyUnits, RecruitUnits
from flareboard.games.xcom.play import XcomPlay
from flareboard.games.xcom.rules.attempts import open_tasks
from flareboard.games.xcom.rules.prompts import OFFERED_DECKS
from flareboard.games.xcom.rules.units import RECRUITED, recruits
from flareboard.games.xcom.rules.upgrades import has_effect, usable
from flareboard.games.xcom.state import Prompt
from flareboard.games.xcom.terms import CREDITS, FUND, ON_OFFER, PromptKind
from flareboard.games.xcom.world import LABS, RESERVE, spaces_opened_by, unit_for


def passes_prompt(play: XcomPlay, prompt: Prompt) -> bool:
    """A timed card can wait for the next stop: the director has one before the aliens first move."""
    return _may_pass(play, prompt.kind) and not _prompt_has_a_choice(play, prompt.kind)


def passes_step(play: XcomPlay) -> bool:
    """A timed game waits at the report, or the next round's clock would start on the heels of a roll."""
    state = play.state
    if state.stage == "timed" or (state.stage == "report" and state.timed):
        return False
    return _may_pass(play, state.stage) and not step_has_a_choice(play)


def step_has_a_choice(play: XcomPlay) -> bool:
    state = play.state
    if state.stage == "recruit" and state.tracks[CREDITS] and any(recruits(play, unit) for unit in RECRUITED):
        return True
    return bool(open_tasks(play) or usable(play))


def closing_window_adds_nothing(play: XcomPlay) -> bool:
    """With no clock and no teammate, every card could be used at the prompt before it."""
    return _may_pass(play, "closing-window") and not (play.state.timed or play.state.teammates)


def _may_pass(play: XcomPlay, name: str) -> bool:
    """A guided game stops wherever a page still to be read is about."""
    pages = play.mission.lessons[play.state.lesson :]
    return play.skips_idle_steps and all(page.until != name for page in pages)


def _prompt_has_a_choice(play: XcomPlay, kind: PromptKind) -> bool:
    if kind in OFFERED_DECKS:
        return bool(play.all_cards_on(ON_OFFER, OFFERED_DECKS[kind]))
    if kind == "emergency-funding":
        return bool(play.state.tracks[FUND]) or _has_card_to(play, GainFunds)
    if kind == "closing-window":
        return bool(usable(play)) and (bool(play.state.news) or not closing_window_adds_nothing(play))
    if not (spaces := spaces_opened_by(kind)):
        return False
    if spaces[0] in LABS or play.units(*spaces) or play.ready_units(RESERVE, unit_for(spaces[0])):
        return True
    return _has_card_to(play, ReadyUnits, RecruitUnits, BuildMec)


def _has_card_to(play: XcomPlay, *effects: type) -> bool:
    return any(has_effect(owned.card, *effects) for owned in usable(play))
