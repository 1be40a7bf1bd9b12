"""Credits, the emergency fund and the audit."""

from flareboard.games.xcom.effects import CutNextBudget, GainCredits, GainFunds, LoseFunds, RaisePanic
from flareboard.games.xcom.play import XcomPlay
from flareboard.games.xcom.rules.effects import apply, carry_out, obstacle
from flareboard.games.xcom.rules.panic import spread_panic
from flareboard.games.xcom.terms import CREDITS, FUND, STAGES
from flareboard.table.wording import counted


def receive_budget(play: XcomPlay, credits: int, why: str) -> int:
    """Returns what was left of it after any cuts."""
    cut, play.state.budget_cut = min(credits, play.state.budget_cut), 0
    play.shift(CREDITS, credits - cut, f"{why}, less a cut of {cut}" if cut else why)
    return credits - cut


def audit(play: XcomPlay) -> None:
    cost, shortfall = play.cost, -play.spare_credits
    play.shift(CREDITS, -cost, f"{counted(cost, 'unit')} on the board")
    if play.ruling("shortfall") == "least-panicked":
        spread_panic(play, shortfall, "Overspending")
    else:
        apply(play, [RaisePanic(where="most-panicked")] * shortfall, "Overspending")


def forfeit_spare_credits(play: XcomPlay) -> None:
    play.shift(CREDITS, -play.state.tracks[CREDITS], "unspent credits are lost")


@carry_out.register
def _gain_credits(effect: GainCredits, play: XcomPlay, why: str) -> None:
    play.shift(CREDITS, effect.amount, why)


@obstacle.register
def _too_late_to_spend(effect: GainCredits, play: XcomPlay) -> str | None:
    closed = STAGES.index(play.state.stage) > STAGES.index("recruit")
    return "This round's budget is closed." if closed else None


@carry_out.register
def _gain_funds(effect: GainFunds, play: XcomPlay, why: str) -> None:
    play.shift(FUND, effect.amount, why)


@carry_out.register
def _lose_funds(effect: LoseFunds, play: XcomPlay, why: str) -> None:
    play.shift(FUND, -effect.amount, why)


@carry_out.register
def _cut_next_budget(effect: CutNextBudget, play: XcomPlay, why: str) -> None:
    play.state.budget_cut += effect.amount
    play.note(effect.words(), why)
