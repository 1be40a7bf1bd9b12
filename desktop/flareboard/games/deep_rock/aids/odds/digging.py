"""The odds of a swing of the pickaxe, and of the mineral die."""

from flareboard.games.deep_rock import terms
from flareboard.games.deep_rock.aids.odds.blows import blow_odds, reroll_note
from flareboard.games.deep_rock.play import DeepRockPlay
from flareboard.games.deep_rock.rules.combat import symbols
from flareboard.games.deep_rock.rules.digging import job_on, pickaxe_blow
from flareboard.games.deep_rock.rules.survey import Survey
from flareboard.table.odds import Chance, Odds
from flareboard.table.spread import evenly, total_of
from flareboard.table.state import Piece, Space

_GOALS = {
    "hack": "to pry the panel open",
    "wreck": "to hit the mark",
    "mine": "to mine the deposit",
    "harvest": "to harvest it",
    "fell": "to fell the stalagmite",
    "dig": "to dig through",
}


def pickaxe_odds(survey: Survey, miner: Piece, space: Space) -> Odds | None:
    play, job = survey.play, job_on(survey, miner, space)
    if job is None:
        return None
    if job == "attack":
        return blow_odds(survey, pickaxe_blow(play, miner, space), "Every hit goes to this creature.")
    hits = evenly(play.box.dice[terms.PICKAXE_DIE].faces).map(symbols)
    success = hits.chance(bool)
    finds = [Chance(label, success * chance) for label, chance in _finds(play, 1)] if job == "fell" else []
    spare = Chance("of a second hit, for another job", hits.chance(lambda number: number > 1))
    return Odds(
        Chance(_GOALS[job], success), "Hits", hits.chances(), 1, [*finds, spare], notes=[reroll_note(0)]
    )


def prospecting_odds(play: DeepRockPlay, rolls: int) -> Odds:
    die = evenly(play.box.dice[terms.MINERAL_DIE].faces).map(lambda face: int(face in play.box.tokens))
    found = total_of(rolls, die)
    goal = Chance("to find a mineral", found.chance(bool))
    return Odds(goal, "Minerals", found.chances(), 1, _finds(play, rolls), notes=[reroll_note(0)])


def _finds(play: DeepRockPlay, rolls: int) -> list[Chance]:
    die = evenly(play.box.dice[terms.MINERAL_DIE].faces).chances()
    return [
        Chance(f"to find {play.box.tokens[face].name}", 1 - (1 - chance) ** rolls)
        for face, chance in die.items()
        if face in play.box.tokens
    ]
