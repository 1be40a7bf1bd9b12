"""Which decisions are each role's."""

from flareboard.games.xcom.actions.flow import Continue
from flareboard.games.xcom.actions.orders import Deploy
from flareboard.games.xcom.actions.resolution import Recruit, UseCard
from flareboard.games.xcom.effects import RedeployUnits
from flareboard.games.xcom.play import Owned, XcomPlay
from flareboard.games.xcom.rules.effects import ApplyEffect
from flareboard.games.xcom.rules.exalt import KEEPER
from flareboard.games.xcom.rules.upgrades import usable
from flareboard.games.xcom.terms import ROLES, UNIT_ROLES, Role, Stage
from flareboard.games.xcom.world import RESERVE
from flareboard.table.questions import Question
from flareboard.table.seating import PLAYER, Hero, Owners, Seating
from flareboard.table.steps import AnyAction, AnyStep
from flareboard.table.wording import listed

KEEPS_THE_BUDGET: Role = "commander"
KEEPS_THE_SALVAGE: Role = "chief-scientist"
# A step that is not listed is the whole team's.
_STAGE_ROLES: dict[Stage, Role] = {
    "audit": "commander",
    "recruit": "commander",
    "crises": "commander",
    "research": "chief-scientist",
    "orbital-defence": "central-officer",
    "global-defence": "commander",
    "base-defence": "squad-leader",
    "mission": "squad-leader",
    "final-mission": "squad-leader",
}


class XcomSeating(Seating[XcomPlay]):
    def heroes(self, play: XcomPlay) -> list[Hero]:
        return [Hero(role, play.name_of(play.holder(role))) for role in ROLES]

    def owners_of_action(self, play: XcomPlay, action: AnyAction) -> Owners:
        prompt = play.state.prompt
        match action:
            case UseCard():
                return _payers(_cards(play, [action.card]))
            case Deploy() if action.to != RESERVE and play.spare_credits <= 0:
                return {*_in_charge(play), KEEPS_THE_BUDGET}
            case Recruit():
                return {KEEPS_THE_BUDGET}
            case Continue() if prompt and prompt.kind == "closing-window":
                return {*ROLES}  # It is everyone's last chance to use a timed card.
        return _in_charge(play)

    def owners_of_question(self, play: XcomPlay, step: AnyStep, question: Question) -> Owners:
        options = [option.id for option in question.options]
        match question.topic:
            case "by-hand":
                return {PLAYER}
            case "answer-roll":
                return _payers(_cards(play, options))
            case "exhaust-card":
                return _holders(_cards(play, options))
            case "exalt":
                return {KEEPER}
            case "spend-successes":
                return _in_charge(play)
        if units := [unit for unit in play.units() if unit.id in options]:
            return {UNIT_ROLES[play.unit(unit).type] for unit in units}
        used = [step.card] if isinstance(step, ApplyEffect) else []
        return _holders(_cards(play, used)) or {*ROLES}

    def chance_to_cut_in(self, play: XcomPlay, action: AnyAction, kept: Owners) -> str:
        """Timed cards need none, since the closing window waits for the player."""
        if play.state.stage == "timed" or isinstance(action, UseCard):
            return ""
        cards = [owned.card.name for owned in usable(play) if owned.holder.id in kept]
        return f"You could use {listed(cards, 'or')} first." if cards else ""

    def caveat(self, play: XcomPlay) -> str:
        if play.follows_app:
            return "The autopilot cannot hear the official app, so you still enter all that it announces."
        return ""


def _in_charge(play: XcomPlay) -> Owners:
    """Of the prompt or the step under way."""
    prompt = play.state.prompt
    role = play.box.prompts[prompt.kind].role if prompt else _STAGE_ROLES.get(play.state.stage)
    return {role} if role else {*ROLES}


def _cards(play: XcomPlay, ids: list[str]) -> list[Owned]:
    return [owned for owned in play.upgrades() if owned.held.card in ids]


def _holders(cards: list[Owned]) -> Owners:
    return {owned.holder.id for owned in cards}


def _payers(cards: list[Owned]) -> Owners:
    """Their holders, and the roles whose credits, salvage or units they take."""
    payers = _holders(cards)
    for _, _, card in cards:
        payers.update(UNIT_ROLES[unit] for unit in card.crew)
        payers.update(UNIT_ROLES[each.unit] for each in card.effects if isinstance(each, RedeployUnits))
        if card.credit_cost:
            payers.add(KEEPS_THE_BUDGET)
        if card.salvage_cost:
            payers.add(KEEPS_THE_SALVAGE)
    return payers
