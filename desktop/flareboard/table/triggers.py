"""Setting off a mission's triggers, and the roll that has effects for each face."""

from typing import Any

from flareboard.table.mission_rules import ELITE, BaseTrigger
from flareboard.table.play import AnyPlay
from flareboard.table.questions import Option
from flareboard.table.roll_effect import RollEffect
from flareboard.table.rule_wording import trigger_words
from flareboard.table.state import Piece, Space
from flareboard.table.steps import Step

SPECIAL_RULE = "Special rule"


def set_off(play: AnyPlay, moment: str, hero: Piece | None, at: Space | None = None, kind: str = "") -> None:
    """Plan the triggers for what happened to a `kind` of piece. Effects that say "you" mean `hero`."""
    elite = play.mission.elite_rule()
    kinds = ("", kind, elite.kind if elite and kind == ELITE else "")
    for index, trigger in enumerate(play.mission.trigger_rules()):
        if trigger.on == moment and trigger.of in kinds and hero:
            play.then(CountTrigger(index, hero.id, at or hero.at or ""))


class CountTrigger(Step[AnyPlay], frozen=True):
    index: int
    hero: str
    at: Space

    def run(self, play: AnyPlay) -> None:
        trigger, counts = play.mission.trigger_rules()[self.index], play.state.trigger_counts
        times = counts[self.index] = counts.get(self.index, 0) + 1
        if times == trigger.every or not (trigger.once or times % trigger.every):
            play.then(ResolveTrigger(self.index, self.hero, self.at))


class ResolveTrigger(Step[AnyPlay], frozen=True):
    index: int
    hero: str
    at: Space

    def run(self, play: AnyPlay) -> None:
        play.resolve_trigger(self.index, play.piece(self.hero), self.at)


def announce(play: AnyPlay, trigger: BaseTrigger) -> None:
    if trigger.effects:
        play.note(trigger.text.strip() or trigger_words(trigger, play.box), SPECIAL_RULE)
    else:
        play.warn(trigger.text.strip(), "resolve it by hand")


def roll_for_effects(play: AnyPlay, roll: RollEffect, why: str) -> list[Any]:
    """The effects that are listed for the face that shows."""
    face = _rolled_face(play, roll.die, why)
    return [effect for result in roll.results if face in result.faces for effect in result.effects]


def _rolled_face(play: AnyPlay, die: str, why: str) -> str:
    """In the Tracker the player rolls it, and says which."""
    kind = play.box.dice[die]
    if not play.is_tracker:
        return play.roll([die], why)[0]
    options = [Option(face, play.face_name(face)) for face in dict.fromkeys(kind.faces)]
    face = play.choose("face", f"{why}: roll the {kind.name}. What does it show?", options)
    play.note(f"The {kind.name} shows {play.face_name(face)}", why)
    return face
