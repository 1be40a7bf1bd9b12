"""An attack's roll, and the rerolls that flares and upgrades allow."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal

from flareboard.games.deep_rock import terms
from flareboard.games.deep_rock.play import DeepRockPlay
from flareboard.games.deep_rock.rules.combat import symbols
from flareboard.games.deep_rock.rules.readings import reroll_reminder
from flareboard.games.deep_rock.rules.survey import Survey
from flareboard.table.events import Verdict
from flareboard.table.questions import Option
from flareboard.table.roll_results import Reading
from flareboard.table.state import Piece

KEEP = "keep"
REROLL = "reroll"
# How a better roll could hurt the team: not at all, by a victim's death blast, or by the attack itself.
Risk = Literal["", "blast", "friendly-fire"]


def flare_rerolls(survey: Survey, enemies: Sequence[Piece]) -> int:
    lit = survey.zone_of(terms.FLARE)
    return int(any(space in lit for enemy in enemies for space in survey.play.footprint(enemy)))


def roll_attack(
    play: DeepRockPlay,
    dice: Sequence[str],
    purpose: str,
    rerolls: int,
    risk: Risk,
    reading: Reading,
    kills_all: Callable[[list[str]], bool],
) -> list[str]:
    faces = play.roll(dice, purpose, reading._replace(rerolls=reroll_reminder(rerolls)))
    again = reading._replace(headline=f"{reading.headline}, rerolled", ask="", symbols=(), outcome=tuple)
    left = 0 if play.rerolled_by_hand else rerolls
    while left:
        index = rerolled_unasked(play, dice, faces, risk)
        is_enough = index is None and risk != "friendly-fire" and kills_all(faces)
        picked = _ask_which(play, dice, faces, risk, left, is_enough) if index is None else [index]
        if not picked:
            break
        these = again._replace(is_attack=False, judge=partial(_judge_reroll, reading, faces, picked))
        faces = replaced(faces, picked, play.roll([dice[i] for i in picked], f"{purpose}, rerolled", these))
        left -= len(picked)
    return faces


def replaced(faces: Sequence[str], places: Sequence[int], rerolled: Sequence[str]) -> list[str]:
    new = dict(zip(places, rerolled, strict=True))
    return [new.get(place, face) for place, face in enumerate(faces)]


def _judge_reroll(
    reading: Reading, faces: list[str], places: list[int], rerolled: list[str]
) -> list[Verdict]:
    """Among the dice that were kept, which may have used up the target's resistance."""
    verdicts = reading.judge(replaced(faces, places, rerolled)) if reading.judge else []
    return [verdict for place, verdict in enumerate(verdicts) if place in places]


def picked_dice(answer: str) -> list[int]:
    """The places in the roll of the dice that an answer rerolls."""
    return [] if answer == KEEP else [int(index) for index in answer.split()]


def rerolled_unasked(play: DeepRockPlay, dice: Sequence[str], faces: Sequence[str], risk: Risk) -> int | None:
    """A blank is rerolled without asking if that risks nothing, and no other kind of die could do better."""
    improvable = {die for die, face in zip(dice, faces, strict=True) if _can_improve(play, die, face)}
    return faces.index(terms.BLANK) if terms.BLANK in faces and not risk and len(improvable) == 1 else None


def _can_improve(play: DeepRockPlay, die: str, face: str) -> bool:
    return symbols(face) < max(map(symbols, play.box.dice[die].faces))


def _ask_which(
    play: DeepRockPlay, dice: Sequence[str], faces: list[str], risk: Risk, left: int, is_enough: bool
) -> list[int]:
    """The usual answer comes first: a blank, unless the attack covers a friend. Like dice can go together."""
    alike: dict[tuple[str, str], list[str]] = {}
    for index, (die, face) in enumerate(zip(dice, faces, strict=True)):
        if risk == "friendly-fire" or _can_improve(play, die, face):
            alike.setdefault((die, face), []).append(str(index))
    usual: list[Option] = []
    others: list[Option] = []
    for (die, face), places in alike.items():
        name = play.box.dice[die].name
        is_usual = face == terms.BLANK and risk != "friendly-fire" and not is_enough
        for count in range(min(left, len(places)), 0, -1):
            which = f"the {name}" if count == 1 else f"{count} {name.removesuffix(' die')} dice"
            option = Option(" ".join(places[:count]), f"Reroll {which} showing {face}")
            (usual if is_usual else others).append(option)
    options = [*usual, Option(KEEP, "Keep the roll"), *others]
    warning = " A kill would set off a blast beside the team." if risk == "blast" else ""
    answer = play.choose(REROLL, f"Reroll a die?{warning}", options, result=lambda each: is_enough or each.id)
    return picked_dice(answer)
