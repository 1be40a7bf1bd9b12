"""An action as a player would be told to take it."""

from collections.abc import Sequence

from flareboard.games.deep_rock import actions, terms
from flareboard.games.deep_rock.actions import TeamAction
from flareboard.games.deep_rock.play import DeepRockPlay
from flareboard.games.deep_rock.rules.digging import job_on
from flareboard.games.deep_rock.rules.survey import Survey
from flareboard.table.state import Piece
from flareboard.table.wording import counted, sentence

# Any other job is its own verb.
SWINGS = {"attack": "swing the pickaxe at", "dig": "dig out", "wreck": "hit the mark in"}


def order_for(survey: Survey, action: TeamAction) -> str:
    play, order = survey.play, _order(survey, action)
    actor = play.piece(action.by)
    return sentence(order) if actor is play.active else f"Have {play.the(actor)} {order}"


def _order(survey: Survey, action: TeamAction) -> str:
    play = survey.play
    match action:
        case actions.Aimed():
            return _aimed_order(survey, action)
        case actions.PlayCard():
            return f"play {action.label(play)}"
        case actions.UseTool():
            return f"use the {action.label(play)}"
        case actions.Overclock():
            return "overclock the secondary weapon"
    label = action.label(play)
    return label[:1].lower() + label[1:]


def _aimed_order(survey: Survey, action: actions.Aimed) -> str:
    play, space = survey.play, action.target
    aim = survey.describe(space) if space in survey.figures else space
    match action:
        case actions.Move():
            return f"move to {space}"
        case actions.Shoot():
            return f"attack {aim} with the {action.label(play)}"
        case actions.Throw():
            return f"throw the {action.label(play)} at {aim}"
        case actions.Pickaxe():
            job = job_on(survey, play.piece(action.by), space) or "attack"
            minerals = survey.minerals_on(space) if job == "mine" else []
            thing = placed(play, minerals[0]) if minerals else survey.describe(space)
            return f"{SWINGS.get(job, job)} {thing}"
        case actions.Deploy():
            where = "through to" if action.gear == terms.ZIPLINE else "on"
            return f"put the {action.label(play)} {where} {space}"
        case actions.Lift():
            return f"help up {aim}"
        case actions.Trade():
            return f"share ammo with {aim}"
        case actions.TakeSupplies():
            return f"take supplies from {aim}"
    return f"{action.title.lower()} to {space}"


def placed(play: DeepRockPlay, piece: Piece) -> str:
    return f"{play.the(piece)} on {piece.at}"


def enemies_named(play: DeepRockPlay, enemies: Sequence[Piece]) -> str:
    """One by its name, and more by their number."""
    return placed(play, enemies[0]) if len(enemies) == 1 else counted(len(enemies), "enemy", "enemies")
