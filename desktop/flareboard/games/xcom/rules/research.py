"""The Chief Scientist's hand, projects and salvage."""

from flareboard.games.xcom.effects import DrawTechs, GainSalvage, LoseResearch, LoseSalvage
from flareboard.games.xcom.play import XcomPlay
from flareboard.games.xcom.rules.effects import apply, carry_out, obstacle, one_at_a_time
from flareboard.games.xcom.terms import ENEMIES, SALVAGE, TECH_HAND, TECHS
from flareboard.games.xcom.world import LABS
from flareboard.table.state import Held, Space
from flareboard.table.wording import counted

HAND_SIZE = 6


def top_up_hand(play: XcomPlay) -> int:
    """Returns how many techs are drawn."""
    wanted = max(0, HAND_SIZE - len(play.all_cards_on(TECH_HAND, TECHS)))
    apply(play, [DrawTechs()] * wanted, "New technology")
    return wanted


def finish_project(play: XcomPlay, lab: Space, held: Held) -> None:
    tech = play.box.techs[held.card]
    play.pass_card(held, lab, tech.role)
    role = play.name_of(play.holder(tech.role))
    chore = f"{tech.name}: {lab} → {role}"
    play.note(f"{tech.name} is researched", f"it goes to the {role}", spaces=[lab], chore=chore)


def salvage(play: XcomPlay) -> list[Held]:
    return play.all_cards_on(SALVAGE, ENEMIES)


def discard_salvage(play: XcomPlay, amount: int, why: str) -> None:
    if spent := salvage(play)[:amount]:
        for held in spent:
            play.discard_from(SALVAGE, held)
        play.remind(f"{len(spent)} salvage discarded", why)


@one_at_a_time
def _draw_techs(effect: DrawTechs, play: XcomPlay, why: str) -> None:
    play.deal_to(TECH_HAND, TECHS, why)


@carry_out.register
def _lose_research(effect: LoseResearch, play: XcomPlay, why: str) -> None:
    for lab in LABS:
        for held in play.cards_on(lab, TECHS):
            if lost := min(held.tokens, effect.amount):
                held.tokens -= lost
                text = f"{play.card_name(held)} loses {counted(lost, 'success token')}"
                play.note(text, why, spaces=[lab], chore=text)


@obstacle.register
def _no_progress_to_lose(effect: LoseResearch, play: XcomPlay) -> str | None:
    progress = any(held.tokens for lab in LABS for held in play.cards_on(lab, TECHS))
    return None if progress else "No project has a success token."


@one_at_a_time
def _gain_salvage(effect: GainSalvage, play: XcomPlay, why: str) -> None:
    play.deal_to(SALVAGE, ENEMIES, f"salvage from {why}")


@carry_out.register
def _lose_salvage(effect: LoseSalvage, play: XcomPlay, why: str) -> None:
    discard_salvage(play, effect.amount, why)


@obstacle.register
def _no_salvage_to_lose(effect: LoseSalvage, play: XcomPlay) -> str | None:
    return None if salvage(play) else "There is no salvage."
