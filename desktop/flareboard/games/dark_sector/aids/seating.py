"""Which decisions are each crewmember's. Chapters, choices, rounds and the item pool are the whole crew's."""

from flareboard.games.dark_sector.actions.chapters import RollForTest
from flareboard.games.dark_sector.actions.combat import Declare, ResolveRound
from flareboard.games.dark_sector.actions.items import MoveItem, UseItem
from flareboard.games.dark_sector.play import SectorPlay
from flareboard.games.dark_sector.rules.challenges import MakeAttempt
from flareboard.games.dark_sector.rules.fighting import Fight, RerollToFight, RollToFight
from flareboard.games.dark_sector.rules.health import TakeFire
from flareboard.games.dark_sector.rules.inventory import MakeRoom, ReplicateItem
from flareboard.games.dark_sector.rules.outcomes import Apply, ApplyTo, RollOnTable
from flareboard.games.dark_sector.rules.shooting import Shoot, Snipe
from flareboard.games.dark_sector.state import POOL
from flareboard.table.questions import Question
from flareboard.table.seating import Hero, Owners, Seating
from flareboard.table.steps import AnyAction, AnyStep


class SectorSeating(Seating[SectorPlay]):
    def heroes(self, play: SectorPlay) -> list[Hero]:
        return [Hero(member.id, play.name_of(member)) for member in play.crew]

    def owners_of_action(self, play: SectorPlay, action: AnyAction) -> Owners:
        match action:
            case Declare() if action.order.source != POOL:
                return {action.crew, action.order.source or action.crew}
            case UseItem():
                return {action.crew}
            case MoveItem() if action.source != POOL:
                return {action.source, action.target} - {POOL}
            case RollForTest():
                return _next_roller(play)
            case ResolveRound() if play.flanker:
                return {play.flanker.id}
        return self.everyone(play)

    def owners_of_question(self, play: SectorPlay, step: AnyStep, question: Question) -> Owners:
        if question.topic == "last-moment":
            return {option.id.partition("/")[0] for option in question.options} & self.everyone(play)
        match step:
            case MakeAttempt():
                return _next_roller(play)
            case RollToFight() | RerollToFight() | Fight() | Shoot() | Snipe():
                return {step.crew}
            case TakeFire() | ApplyTo() | MakeRoom() | ReplicateItem():
                return {step.crew}
            case RollOnTable() if step.own_roll or step.table.die == "rift":
                return {step.crew}
            case Apply() if step.item:
                return {step.crew}
        return self.everyone(play)


def _next_roller(play: SectorPlay) -> Owners:
    return {play.state.attempts[0].rollers[0]}
