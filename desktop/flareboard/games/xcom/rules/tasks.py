"""What there is to do on a space, who may roll for it, and with which dice."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations, permutations
from typing import NamedTuple

from flareboard.games.xcom import dice, terms
from flareboard.games.xcom.components import Enemy, MissionTask
from flareboard.games.xcom.play import XcomPlay
from flareboard.games.xcom.world import BASE, FINAL_MISSION, LABS, MISSION, SKIES, stage_of, unit_for
from flareboard.table.state import Held, Piece, Space
from flareboard.table.wording import counted

# Counters on the pieces that hold the mission and the final mission.
TASKS_DONE = "tasks-done"
SUCCESS_TOKENS = "success-tokens"


class Icon(NamedTuple):
    skill: terms.Skill
    gold: bool


class Task(NamedTuple):
    space: Space
    name: str
    needed: int  # In all; for UFOs, how many there are now. None are, where there is only EXALT.
    tokens: int = 0
    icons: tuple[Icon, ...] = ()  # With none, any unit on the space may roll.
    held: Held | None = None  # The tech or enemy on which the success tokens lie.
    enemy: Enemy | None = None
    face_down: bool = False

    @property
    def missing(self) -> int:
        return max(0, self.needed - self.tokens)

    @property
    def fulfilled(self) -> bool:
        """It has its success tokens, and waits only to be completed."""
        return self.needed > 0 and not self.missing


def icons_of(card: Enemy | MissionTask) -> tuple[Icon, ...]:
    gold = [Icon(skill, gold=True) for skill in card.gold_skills]
    return (*gold, *(Icon(skill, gold=False) for skill in card.skills))


def mission_tasks(play: XcomPlay, space: Space) -> list[MissionTask]:
    if space == FINAL_MISSION:
        return play.mission.final_mission if play.state.final_mission_unlocked else []
    return play.mission_card.tasks if play.mission_card else []


def tasks_done(play: XcomPlay, space: Space) -> int:
    """Never all of them, whatever Free hand has set, since a finished mission leaves the board."""
    return max(0, min(play.holder(space).counters.get(TASKS_DONE, 0), len(mission_tasks(play, space)) - 1))


def tasks_on(play: XcomPlay, space: Space) -> list[Task]:
    """Only the base can have more than one: a task for each enemy."""
    if tasks := _card_and_ufo_tasks(play, space):
        return tasks
    return [Task(space, "EXALT", needed=0)] if marker_is_a_task(play, space) else []


def marker_is_a_task(play: XcomPlay, space: Space) -> bool:
    """Whether units could roll there with nothing to beat but an EXALT marker."""
    return bool(play.exalt_markers(space)) and (space in SKIES or play.ruling("exalt-alone") == "yes")


def _card_and_ufo_tasks(play: XcomPlay, space: Space) -> list[Task]:
    if space in SKIES:
        ufos = len(play.ufos(space))
        return [Task(space, counted(ufos, "UFO"), ufos)] if ufos else []
    if space in LABS:
        return [_project(play, space, held) for held in play.cards_on(space, terms.TECHS)[:1]]
    if space == BASE:
        return [_fight(play, space, held) for held in play.cards_on(space, terms.ENEMIES)]
    return [_next_mission_task(play, space)] if mission_tasks(play, space) else []


def current_task(play: XcomPlay) -> Task | None:
    attempt = play.state.attempt
    if attempt is None or not (tasks := tasks_on(play, attempt.space)):
        return None
    return tasks[min(attempt.enemy, len(tasks) - 1)]


def _project(play: XcomPlay, lab: Space, held: Held) -> Task:
    tech = play.box.techs[held.card]
    return Task(lab, tech.name, tech.research, held.tokens, held=held)


def _fight(play: XcomPlay, space: Space, held: Held) -> Task:
    enemy = play.box.enemies[held.card]
    return Task(space, enemy.name, enemy.health, held.tokens, icons_of(enemy), held, enemy)


def _next_mission_task(play: XcomPlay, space: Space) -> Task:
    done = tasks_done(play, space)
    printed = mission_tasks(play, space)[done]
    if not printed.enemy:
        tokens = play.holder(space).counters.get(SUCCESS_TOKENS, 0)
        return Task(space, f"Task {done + 1}", printed.successes, tokens, icons_of(printed))
    if enemies := play.cards_on(space, terms.ENEMIES):
        return _fight(play, space, enemies[0])
    return Task(space, "A face-down enemy", 1, face_down=True)


# Who rolls


Training = tuple[terms.Skill | None, tuple[terms.Skill, ...]]  # A soldier's speciality and other skills.


@cache
def _gold_matches(soldiers: tuple[Training, ...], icons: tuple[Icon, ...]) -> int | None:
    """The most gold pairs when each soldier takes a matching icon of their own, if they all can."""
    totals = []
    for taken in permutations(icons, len(soldiers)):
        pairs = list(zip(soldiers, taken, strict=True))
        if all(icon.skill in (speciality, *others) for (speciality, others), icon in pairs):
            totals.append(sum(icon.gold and icon.skill == speciality for (speciality, _), icon in pairs))
    return max(totals, default=None)


def unit_dice(play: XcomPlay, icons: tuple[Icon, ...], units: Sequence[Piece]) -> int | None:
    """The dice that these units bring, or None if they cannot all be committed to these icons."""
    trainings = tuple((kind.speciality, tuple(kind.skills)) for kind in map(play.unit, units))
    gold = _gold_matches(trainings, icons) if icons else 0
    if gold is None:
        return None
    return len(units) + gold + sum(terms.ELITE in unit.conditions for unit in units)


def possible_teams(play: XcomPlay, task: Task) -> list[tuple[Piece, ...]]:
    """Every group that may roll, the strongest first. Only soldiers can be held back."""
    present = play.ready_units(task.space)
    if task.face_down or not present:
        return []
    if unit_for(task.space) != "soldier":
        return [tuple(present)]
    sizes = range(1, (len(task.icons) or len(present)) + 1)
    teams = [team for size in sizes for team in combinations(present, size)]
    strengths = [(unit_dice(play, task.icons, team) or 0, team) for team in teams]
    return [team for strength, team in sorted(strengths, key=lambda pair: -pair[0]) if strength]


# The next roll


def dice_for(play: XcomPlay, task: Task, units: Sequence[Piece]) -> int:
    """Bonus dice need at least one die to add to."""
    own, attempt = unit_dice(play, task.icons, units), play.state.attempt
    if attempt and attempt.dice is not None:
        return attempt.dice
    if not own:
        return 0
    bonus = attempt.dice_for_task + attempt.dice_for_roll if attempt else 0
    return max(1, own + bonus - (task.enemy.fewer_dice if task.enemy else 0))


def dangers(play: XcomPlay, space: Space, enemy: Enemy | None = None) -> list[str]:
    """Each thing that makes this task dangerous."""
    mission = play.mission_card if space == MISSION else None
    causes = (
        (play.exalt_markers(space), "EXALT"),
        (stage_of(space) in play.state.dangerous_tasks, "a crisis"),
        (enemy and enemy.dangerous, "the enemy"),
        (mission and mission.dangerous, "its card"),
    )
    return [cause for applies, cause in causes if applies]


def alien_die_for(play: XcomPlay, task: Task) -> str:
    return terms.DANGEROUS_DIE if dangers(play, task.space, task.enemy) else terms.ALIEN_DIE


def capped_threat(play: XcomPlay, threat: int) -> int:
    return min(threat, play.box.tracks[terms.THREAT].high or threat)


def meld_threat(play: XcomPlay, task: Task) -> int:
    """What MELD adds to the track before each roll."""
    return 1 if play.markers(terms.MELD, task.space) else 0


def threat_rise(play: XcomPlay, task: Task) -> int:
    """From one roll to the next."""
    return 1 + meld_threat(play, task)


def threat_for(play: XcomPlay, task: Task) -> int:
    enemy = task.enemy.extra_threat if task.enemy else 0
    return capped_threat(play, play.state.tracks[terms.THREAT] + meld_threat(play, task) + enemy)


def odds_for(play: XcomPlay, task: Task, units: Sequence[Piece]) -> dice.Odds:
    """The odds of the next roll, before any card that rerolls it."""
    xcom, alien = play.box.dice[terms.XCOM_DIE], play.box.dice[alien_die_for(play, task)]
    return dice.odds(
        dice_for(play, task, units), xcom.faces, alien.faces, threat_for(play, task), task.missing
    )
