"""The pickaxe, and tools that dig by themselves."""

from typing import Literal

from msgspec.structs import replace

from flareboard.games.deep_rock import terms
from flareboard.games.deep_rock.effects import Attack
from flareboard.games.deep_rock.play import DeepRockPlay
from flareboard.games.deep_rock.rules.attacks import Blow, defence_of, endangered_by, protection
from flareboard.games.deep_rock.rules.caves import clear
from flareboard.games.deep_rock.rules.combat import Defence, judge_dice, resolve, symbols
from flareboard.games.deep_rock.rules.loot import MineralRoll, take_token
from flareboard.games.deep_rock.rules.objectives import destructible
from flareboard.games.deep_rock.rules.outcome import Settle
from flareboard.games.deep_rock.rules.readings import named
from flareboard.games.deep_rock.rules.reports import afflict
from flareboard.games.deep_rock.rules.rerolls import Risk, flare_rerolls, roll_attack
from flareboard.games.deep_rock.rules.survey import BREAKABLE, Survey
from flareboard.games.deep_rock.rulings import TOOL_ROLLS
from flareboard.table.marked_spaces import work_on
from flareboard.table.questions import Option
from flareboard.table.roll_results import Reading
from flareboard.table.state import Piece, Space
from flareboard.table.steps import Step

Job = Literal["attack", "hack", "mine", "harvest", "fell", "dig", "wreck"]

PICKAXE = Attack(dice=[terms.PICKAXE_DIE])
NOTHING = "nothing"


def harvestable(survey: Survey, miner: Piece, space: Space) -> Piece | None:
    for token in survey.tokens_on(space):
        kind = survey.play.box.tokens.get(token.kind)
        if kind and kind.taken_by == "pickaxe" and not (kind.needs_a_dwarf and miner.kind == terms.BOSCO):
            return token
    return None


def job_on(survey: Survey, miner: Piece, space: Space) -> Job | None:
    """What one pickaxe hit would do to a space."""
    if enemy := survey.enemy_on(space):
        return None if protection(survey.play, enemy) else "attack"
    figure = survey.figures.get(space)
    if figure and figure.kind == terms.CONTROL_PANEL and terms.HACKED not in figure.conditions:
        return "hack"
    if destructible(survey.play, space):
        return "wreck"
    if survey.terrain[space] == terms.ROCK:
        return "mine" if survey.minerals_on(space) else "dig"
    if survey.terrain[space] == terms.STALAGMITE:
        return "fell"
    return "harvest" if harvestable(survey, miner, space) else None


def job_options(survey: Survey, miner: Piece) -> list[Option]:
    """The jobs beside a miner, with plain walls last."""
    beside = survey.grid.neighbours[survey.play.space_of(miner)]
    jobs = [(space, job_on(survey, miner, space)) for space in beside]
    options = []
    for space, job in sorted(jobs, key=lambda pair: pair[1] == "dig"):
        if job == "mine":
            mineral = survey.minerals_on(space)[0]
            label = f"Mine {survey.play.the(mineral)} on {space}"
            options.append(Option(space, label, art=mineral.kind, space=space))
        elif job == "wreck":
            options.append(Option(space, f"Hit the mark on {space}", space=space))
        elif job:
            options.append(Option(space, f"{job.capitalize()} {survey.describe(space)}", space=space))
    return options


def pickaxe_blow(play: DeepRockPlay, miner: Piece, space: Space) -> Blow:
    return Blow(PICKAXE, f"{play.name_of(miner)}'s pickaxe", play.space_of(miner), space, (space,), miner.id)


class SwingPickaxe(Step[DeepRockPlay], frozen=True):
    miner: str
    target: Space

    def run(self, play: DeepRockPlay) -> None:
        survey, miner = Survey(play), play.piece(self.miner)
        enemy = survey.enemy_on(self.target)
        rerolls = flare_rerolls(survey, [enemy]) if enemy else 0
        risk: Risk = "blast" if enemy and endangered_by(survey, enemy) else ""
        name, target = f"{play.name_of(miner)}'s pickaxe", named(play, enemy) if enemy else self.target
        reading = Reading(f"{name} at {target}", roller=miner.id, source=miner.at, targets=[self.target])
        defence = defence_of(play, enemy, play.space_of(miner)) if enemy else Defence()
        reading = reading._replace(judge=lambda faces: judge_dice(PICKAXE, faces, defence))

        def kills(faces: list[str]) -> bool:
            return enemy is not None and resolve(PICKAXE, faces, defence).damage >= (enemy.health or 0)

        (face,) = roll_attack(play, PICKAXE.dice, name, rerolls, risk, reading, kills)
        hits = symbols(face)
        if enemy:
            spent = self._hits_on(survey, miner, enemy, hits)
            play.then(PickaxeHit(miner.id, self.target, spent))
        elif hits:
            spent = 1
            play.then(PickaxeHit(miner.id, self.target))
        else:
            spent = 0
            play.note("The pickaxe glances off")
        play.then(*[step for _ in range(hits - spent) for step in (Settle(), SpareHit(miner.id))])

    def _hits_on(self, survey: Survey, miner: Piece, enemy: Piece, hits: int) -> int:
        """Hits on one creature are one attack, so they are shared out before any is resolved."""
        play = survey.play
        one_hit = resolve(PICKAXE, ["1"], defence_of(play, enemy, play.space_of(miner)))
        if hits <= 1 or one_hit.damage >= (enemy.health or 0):
            return min(hits, 1)
        beside = play.grid.neighbours[play.space_of(miner)]
        others = [space for space in beside if survey.enemy_on(space) is not enemy]
        jobs = {job_on(survey, miner, space) for space in others} - {None}
        if not jobs:
            return hits
        options = [Option("all", f"Both on {play.the(enemy)}"), Option("share", "One on something else")]
        ask = play.settle_tie if jobs == {"dig"} else play.choose  # A plain wall is nearly always at hand.
        return hits if ask("share hits", "The pickaxe hits twice.", options) == "all" else 1


class SpareHit(Step[DeepRockPlay], frozen=True):
    miner: str

    def run(self, play: DeepRockPlay) -> None:
        miner = play.piece(self.miner)
        options = job_options(Survey(play), miner) if play.is_standing(miner) else []
        prompt = f"{play.name_of(miner)} has a second pickaxe hit. What is it for?"
        target = play.choose("second hit", prompt, [*options, Option(NOTHING, "Nothing")])
        if target != NOTHING:
            play.then(PickaxeHit(miner.id, target))


class PickaxeHit(Step[DeepRockPlay], frozen=True):
    miner: str
    target: Space
    hits: int = 1

    def run(self, play: DeepRockPlay) -> None:
        survey, miner, space = Survey(play), play.piece(self.miner), self.target
        job, name = job_on(survey, miner, space), f"{play.name_of(miner)}'s pickaxe"
        if job == "attack":
            play.then(replace(pickaxe_blow(play, miner, space), faces=(str(self.hits),)))
        elif job == "hack":
            for piece in [survey.figures[space], *play.state.pieces_of(*play.box.turrets)]:
                afflict(play, piece, terms.HACKED, "the control panel is pried open")
        elif job == "wreck" and (target := destructible(play, space)):
            work_on(play, play.mission.goals, miner if play.is_dwarf(miner) else play.active, target)
        elif job == "mine":
            for mineral in survey.minerals_on(space):
                take_token(play, miner, mineral, "mines")
        elif job == "harvest" and (token := harvestable(survey, miner, space)):
            take_token(play, miner, token, "harvests")
        elif job in ("fell", "dig"):
            clear(play, [space], name)
            play.then(*([MineralRoll(miner.id, "stalagmite")] if job == "fell" else []))


def drillable(survey: Survey, dwarf: Piece, *, anywhere: bool) -> list[Space]:
    spaces = survey.grid.spaces if anywhere else survey.grid.neighbours[survey.play.space_of(dwarf)]
    return [space for space in spaces if survey.terrain[space] in BREAKABLE]


def drill(play: DeepRockPlay, dwarf: Piece, spaces: list[Space], why: str, *, from_afar: bool) -> None:
    """Clear spaces without a roll. A Dwarf beside them collects their minerals; from afar they fall."""
    survey = Survey(play)
    for space in spaces:
        minerals = survey.minerals_on(space)
        rolls_for_wall = not minerals and play.follows(TOOL_ROLLS, "walls-too")
        if survey.terrain[space] == terms.STALAGMITE or rolls_for_wall:
            play.then(MineralRoll(dwarf.id, space, space if from_afar else None))
        for mineral in [] if from_afar else minerals:
            take_token(play, dwarf, mineral, "mines")
    clear(play, spaces, why)
    play.then(Settle())
