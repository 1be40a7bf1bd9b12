"""What happens as each prompt of the timed phase is announced."""

from collections import Counter
from collections.abc import Callable

from flareboard.games.xcom.play import XcomPlay
from flareboard.games.xcom.rules import director
from flareboard.games.xcom.rules.base import admit_enemy
from flareboard.games.xcom.rules.budget import receive_budget
from flareboard.games.xcom.rules.clock import start_clock
from flareboard.games.xcom.rules.exalt import draw_marker
from flareboard.games.xcom.rules.research import top_up_hand
from flareboard.games.xcom.rules.ufos import land_ufo, place_ufo
from flareboard.games.xcom.state import Cue, Prompt
from flareboard.games.xcom.terms import CRISES, MISSIONS, ON_OFFER, PromptKind
from flareboard.games.xcom.world import BASE, FINAL_MISSION, ORBIT, spaces_opened_by, unit_for
from flareboard.table.state import Space
from flareboard.table.steps import Step
from flareboard.table.wording import counted

CARDS_OFFERED = 2
OFFERED_DECKS: dict[PromptKind, str] = {"crisis": CRISES, "choose-mission": MISSIONS}


def announce(play: XcomPlay, cue: Cue) -> None:
    prompt = play.state.prompt = Prompt(cue.kind, cue.scrambled)
    play.state.prompts_seen.append(cue.kind)
    if not play.follows_app:
        start_clock(play, prompt)
    why = "scrambled by UFOs in orbit, so it comes early" if cue.scrambled else ""
    play.note(play.box.prompts[cue.kind].name, why)
    play.then(OpenPrompt(cue))


def report_ufos(prompt: Prompt, spaces: list[Space]) -> None:
    prompt.spaces += spaces
    tally = Counter(prompt.spaces)
    prompt.news = ", ".join(f"{counted(ufos, 'UFO')} in {space}" for space, ufos in tally.items())


def news_of(play: XcomPlay, prompt: Prompt) -> str:
    """What to say of a prompt that has passed by itself."""
    name = play.box.prompts[prompt.kind].name
    if spaces := spaces_opened_by(prompt.kind):
        return f"{name}: no {unit_for(spaces[0])} is ready"
    return {
        "ufos-descending": prompt.news and f"Descending: {prompt.news}",
        "final-mission-unlocked": name,
        "emergency-funding": "The emergency fund is empty",
    }.get(prompt.kind, prompt.news)


class OpenPrompt(Step[XcomPlay], frozen=True):
    cue: Cue

    def run(self, play: XcomPlay) -> None:
        if play.state.prompt and (opening := _OPENINGS.get(self.cue.kind)):
            opening(play, play.state.prompt, self.cue)


def _new_technology(play: XcomPlay, prompt: Prompt, cue: Cue) -> None:
    drawn = top_up_hand(play)
    prompt.news = f"{counted(drawn, 'new tech')} in hand" if drawn else "Your hand is already full"


def _budget(play: XcomPlay, prompt: Prompt, cue: Cue) -> None:
    if play.follows_app:
        credits = receive_budget(play, cue.amount, "the app's budget")
    else:
        credits = receive_budget(play, director.budget(play), director.budget_in_words(play))
    prompt.news = f"{counted(credits, 'credit')} this round"


def _offer_cards(play: XcomPlay, prompt: Prompt, cue: Cue) -> None:
    for number in range(1, CARDS_OFFERED + 1):
        play.deal_to(ON_OFFER, OFFERED_DECKS[cue.kind], f"{number} of {CARDS_OFFERED} to choose from")


def _unlock_final_mission(play: XcomPlay, prompt: Prompt, cue: Cue) -> None:
    play.state.final_mission_unlocked = True
    prompt.spaces = [FINAL_MISSION]
    chore = "Turn the invasion plan over"
    play.note("The final mission is open", spaces=[FINAL_MISSION], chore=chore)
    play.mark_moment("final-mission")


def _detect_ufos(play: XcomPlay, prompt: Prompt, cue: Cue) -> None:
    """With the official app the cue brings none: the player enters each one."""
    why = "as forecast" if cue.forecast else "detected"
    arrivals = [
        place_ufo(play, space, why) for space in cue.forecast or director.ufo_targets(play, cue.amount)
    ]
    report_ufos(prompt, [space for space in arrivals if space])


def _descend(play: XcomPlay, prompt: Prompt, cue: Cue) -> None:
    for _ in range(min(cue.amount, len(play.ufos(ORBIT)))):
        continent = play.at_random("descent", play.standing_continents)
        land_ufo(play, continent, "from orbit")
        report_ufos(prompt, [continent])


def _enemy_in_base(play: XcomPlay, prompt: Prompt, cue: Cue) -> None:
    if enemy := admit_enemy(play, "an assault on the base"):
        prompt.news, prompt.spaces = f"{enemy} in the base", [BASE]


def _exalt_marker(play: XcomPlay, prompt: Prompt, cue: Cue) -> None:
    if space := draw_marker(play, "EXALT activity"):
        prompt.news, prompt.spaces = f"EXALT marker on {space}", [space]


_OPENINGS: dict[PromptKind, Callable[[XcomPlay, Prompt, Cue], None]] = {
    "new-technology": _new_technology,
    "budget": _budget,
    "choose-mission": _offer_cards,
    "crisis": _offer_cards,
    "final-mission-unlocked": _unlock_final_mission,
    "ufos-detected": _detect_ufos,
    "ufos-descending": _descend,
    "enemy-in-base": _enemy_in_base,
    "exalt-marker": _exalt_marker,
}
