"""Which roll each action and each answer leads to."""

from msgspec.structs import replace

from flareboard.games.dark_sector.actions.chapters import RollForTest
from flareboard.games.dark_sector.actions.combat import CloseIn, Declare, ResolveRound
from flareboard.games.dark_sector.actions.tracker import SetDistance
from flareboard.games.dark_sector.aids.odds.challenges import attempt_odds, everyone_odds, reroll_odds
from flareboard.games.dark_sector.aids.odds.midround import dodging_odds, fighting_odds, shooting_odds
from flareboard.games.dark_sector.aids.odds.rounds import round_odds
from flareboard.games.dark_sector.aids.odds.tables import final_face, reroll_note, table_odds
from flareboard.games.dark_sector.components import Choice
from flareboard.games.dark_sector.effects import DieTable
from flareboard.games.dark_sector.play import SectorPlay
from flareboard.games.dark_sector.rules.challenges import MakeAttempt
from flareboard.games.dark_sector.rules.chapters import MakeChoice, SetTest, attempts_at
from flareboard.games.dark_sector.rules.combat import ATTACKS
from flareboard.games.dark_sector.rules.fighting import Fight, RerollToFight
from flareboard.games.dark_sector.rules.health import TakeFire
from flareboard.games.dark_sector.rules.orders import acting_crew, order_label, order_of
from flareboard.games.dark_sector.rules.outcomes import RollOnTable
from flareboard.games.dark_sector.rules.shooting import Shoot, Snipe
from flareboard.table.odds import Answering, Odds, supposing
from flareboard.table.spread import certainly, evenly
from flareboard.table.steps import AnyAction


def action_odds(play: SectorPlay, action: AnyAction) -> Odds | None:
    match action:
        case RollForTest():
            return attempt_odds(play, play.state.attempts[0])
        case ResolveRound():
            return _round_odds(play)
        case Declare(crew, order):
            note = f"The whole round, with {play.name_of(play.piece(crew))}: {order_label(play, order)}."
            return _round_odds(_with_combat(play, declared=play.combat.declared | {crew: order}), note)
        case CloseIn():
            return _round_odds(_with_combat(play, close=True, declared={}), "If everyone then fights.")
        case SetDistance(close):
            return plain_round_odds(play, close=close)
    return None


def plain_round_odds(play: SectorPlay, *, close: bool) -> Odds | None:
    """For the Tracker, where nobody declares an action."""
    note = "If everyone fights." if close else "If everyone who can shoots."
    return _round_odds(_with_combat(play, close=close, declared={}), note) if play.dice_left else None


def answer_odds(play: SectorPlay, answering: Answering) -> Odds | None:
    step, answer = answering.step, answering.answer
    if answering.question.kind in ("die", "card"):
        return None
    match step:
        case MakeChoice() if play.chapter:
            return _choice_odds(play, play.chapter.choices[int(answer)])
        case SetTest():
            return attempt_odds(play, attempts_at(play, step.test, answer)[0])
        case MakeAttempt():
            return reroll_odds(play, answering.rolls[0][0], rerolls=answer == "yes")
        case RollOnTable() if answering.rolls:
            return _table_reroll_odds(play, step.table, answering)
        case Fight() | RerollToFight():
            return fighting_odds(play, play.piece(step.crew), answering)
        case Shoot() | Snipe():
            return shooting_odds(play, play.piece(step.crew), answering)
        case TakeFire():
            return dodging_odds(play, step, answering)
    return None


def _table_reroll_odds(play: SectorPlay, table: DieTable, answering: Answering) -> Odds:
    if answering.answer == "no":
        return table_odds(table, certainly(answering.rolls[0][0]), "The die stays as it lies.")
    return table_odds(table, evenly(play.box.dice[table.die].faces), "No further re-roll.")


def _with_combat(play: SectorPlay, **changes: object) -> SectorPlay:
    return supposing(play, combat=replace(play.combat, **changes))


def _round_odds(play: SectorPlay, *notes: str) -> Odds | None:
    orders = {member.id: order_of(play, member) for member in acting_crew(play)}
    if not any(order.kind in ATTACKS or order.advanced for order in orders.values()):
        return None
    close = play.combat.close or any(order.kind == "fight" for order in orders.values())
    return round_odds(_with_combat(play, close=close), orders, *notes)


def _choice_odds(play: SectorPlay, choice: Choice) -> Odds | None:
    if test := choice.test:
        if test.who == "everyone":
            return everyone_odds(play, attempts_at(play, test, play.state.reader))
        candidates = play.state.crew if test.who == "anyone" else [play.state.reader]
        tries = [attempt_odds(play, attempts_at(play, test, crew)[0]) for crew in candidates]
        return max(tries, key=lambda odds: odds.goal.chance)
    if table := choice.roll:
        rollers = play.crew if table.die == "tech" else [play.piece(play.state.reader)]
        return table_odds(table, final_face(play, table, rollers), reroll_note(play, table, rollers))
    return None
