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
    kills_all: Callable[[list[str]], bool] = lambda faces: False,
) -> list[str]:
    faces = play.roll(dice, purpose, reading._replace(rerolls=reroll_reminder(rerolls)))
    again = reading._replace(headline=f"{reading.headline}, rerolled", ask="", symbols=(), outcome=tuple)
    for _ in range(0 if play.rerolled_by_hand else rerolls):
        index = rerolled_unasked(play, dice, faces, risk)
        if index is None and (risk == "friendly-fire" or not kills_all(faces)):
            index = _ask_which(play, dice, faces, risk)
        if index is None:
            break
        one = again._replace(is_attack=False, judge=partial(_judge_reroll, reading, list(faces), index))
        faces[index] = play.roll([dice[index]], f"{purpose}, rerolled", one)[0]
    return faces


def _judge_reroll(reading: Reading, faces: list[str], index: int, rerolled: list[str]) -> list[Verdict]:
    """Among the dice that were kept, which may have used up the target's resistance."""
    whole = [*faces[:index], *rerolled, *faces[index + 1 :]]
    return [reading.judge(whole)[index]] if reading.judge else []


def rerolled_unasked(play: DeepRockPlay, dice: Sequence[str], faces: Sequence[str], risk: Risk) -> int | None:
    """A blank is rerolled without asking if that risks nothing, and no other kind of die could do better."""
    improvable = {die for die, face in zip(dice, faces, strict=True) if _can_improve(play, die, face)}
    return faces.index(terms.BLANK) if terms.BLANK in faces and not risk and len(improvable) == 1 else None


def _can_improve(play: DeepRockPlay, die: str, face: str) -> bool:
    return symbols(face) < max(map(symbols, play.box.dice[die].faces))


def _ask_which(play: DeepRockPlay, dice: Sequence[str], faces: list[str], risk: Risk) -> int | None:
    """The usual answer comes first: a blank, unless the attack covers a friend."""
    rerolls: dict[tuple[str, str], Option] = {}
    for index, (die, face) in enumerate(zip(dice, faces, strict=True)):
        if risk == "friendly-fire" or _can_improve(play, die, face):
            label = f"Reroll the {play.box.dice[die].name} showing {face}"
            rerolls.setdefault((die, face), Option(str(index), label))
    usual = [o for (_, face), o in rerolls.items() if face == terms.BLANK and risk != "friendly-fire"]
    options = [*usual, Option(KEEP, "Keep the roll"), *(o for o in rerolls.values() if o not in usual)]
    warning = " A kill would set off a blast beside the team." if risk == "blast" else ""
    answer = play.choose(REROLL, f"Reroll a die?{warning}", options)
    return None if answer == KEEP else int(answer)
