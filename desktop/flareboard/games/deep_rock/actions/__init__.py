"""What the player can do."""

from flareboard.games.deep_rock.actions.base import Aimed, Preview, TeamAction
from flareboard.games.deep_rock.actions.cards import EndTurn, FitUpgrade, PlayCard, PlayUnnamed, UseTool
from flareboard.games.deep_rock.actions.fighting import Detonate, Shoot, Throw
from flareboard.games.deep_rock.actions.legal import KINDS, legal_actions
from flareboard.games.deep_rock.actions.long_move import LongMove
from flareboard.games.deep_rock.actions.marks import WorkMark
from flareboard.games.deep_rock.actions.moving import GetUp, Lift, Move
from flareboard.games.deep_rock.actions.supplies import OrderSupplies, Overclock, TakeSupplies, Trade
from flareboard.games.deep_rock.actions.working import CallHackingPod, Deploy, Pickaxe

__all__ = [
    "KINDS",
    "Aimed",
    "CallHackingPod",
    "Deploy",
    "Detonate",
    "EndTurn",
    "FitUpgrade",
    "GetUp",
    "Lift",
    "LongMove",
    "Move",
    "OrderSupplies",
    "Overclock",
    "Pickaxe",
    "PlayCard",
    "PlayUnnamed",
    "Preview",
    "Shoot",
    "TakeSupplies",
    "TeamAction",
    "Throw",
    "Trade",
    "UseTool",
    "WorkMark",
    "legal_actions",
]
