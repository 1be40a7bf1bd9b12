"""Every decision that is open to the player. Free hand is not among them."""

from flareboard.games.deep_rock.actions.base import TeamAction
from flareboard.games.deep_rock.actions.cards import EndTurn, FitUpgrade, PlayCard, PlayUnnamed, UseTool
from flareboard.games.deep_rock.actions.fighting import Detonate, Shoot, Throw
from flareboard.games.deep_rock.actions.marks import WorkMark
from flareboard.games.deep_rock.actions.moving import GetUp, Lift, Move
from flareboard.games.deep_rock.actions.supplies import OrderSupplies, Overclock, TakeSupplies, Trade
from flareboard.games.deep_rock.actions.working import CallHackingPod, Deploy, Pickaxe
from flareboard.games.deep_rock.play import DeepRockPlay
from flareboard.games.deep_rock.rules.survey import Survey
from flareboard.table.steps import AnyAction
from flareboard.table.unnamed import naming_actions

KINDS: tuple[type[TeamAction], ...] = (
    Move,
    Shoot,
    Pickaxe,
    Throw,
    CallHackingPod,
    WorkMark,
    Deploy,
    GetUp,
    Lift,
    TakeSupplies,
    OrderSupplies,
    Overclock,
    Trade,
    FitUpgrade,
    UseTool,
    PlayCard,
    PlayUnnamed,
    Detonate,
)


def legal_actions(play: DeepRockPlay) -> list[AnyAction]:
    survey = Survey(play)
    team = [figure for figure in play.dwarves_and_bosco if figure.at]
    allowed = [
        variant
        for actor in team
        for kind in KINDS
        if kind.any_time or actor.id == play.state.turn.dwarf or actor is play.bosco
        for action in kind.candidates(survey, actor)
        if action.objection(survey) is None
        for variant in action.variants(survey)
    ]
    return [*allowed, *naming_actions(*team), *([] if EndTurn().refusal(play) else [EndTurn()])]
