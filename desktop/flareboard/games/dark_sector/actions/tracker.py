"""The Tracker's chapters and enemies. Free hand has them too, but for the turning of a chapter."""

from collections.abc import Iterator
from typing import Literal

from msgspec.structs import replace

from flareboard.games.dark_sector.actions.chapters import TurnChapter
from flareboard.games.dark_sector.actions.combat import NO_COMBAT
from flareboard.games.dark_sector.actions.tracker_items import item_actions
from flareboard.games.dark_sector.components import TRAITS, Chapter, Enemy, Trait
from flareboard.games.dark_sector.play import SectorPlay
from flareboard.games.dark_sector.rules.chapters import EndChapter, Proceed, play_chapter
from flareboard.games.dark_sector.rules.enemies import face_enemy, make_way
from flareboard.games.dark_sector.rules.health import Harm
from flareboard.games.dark_sector.rules.outcomes import applying
from flareboard.games.dark_sector.rules.readiness import crew_refusal
from flareboard.games.dark_sector.state import AT_REST, Combat
from flareboard.table.card_lines import CardLines
from flareboard.table.free_hand import HandChange
from flareboard.table.wording import counted

EnemyFigure = Literal[
    "close_damage", "ranged_damage", "wounds_from_ballistic", "wounds_from_energy", "wounds_from_explosive"
]
FIGURE_NAMES: dict[EnemyFigure, str] = {
    "close_damage": "Close damage",
    "ranged_damage": "Ranged damage",
    "wounds_from_ballistic": "Ballistic",
    "wounds_from_energy": "Energy",
    "wounds_from_explosive": "Explosive",
}
LARGEST_ENEMY_FIGURE = 12
MOST_DICE_OF_A_TRAIT = 24
MOST_ENEMIES = 4


class TrackerAction(HandChange[SectorPlay], frozen=True):
    def refusal(self, play: SectorPlay) -> str | None:
        return self.problem(play) if play.state.stage in AT_REST else "Answer the waiting question first."

    def problem(self, play: SectorPlay) -> str | None:
        return None


class NextChapter(TrackerAction, frozen=True):
    """Whatever is left of this chapter was settled at the real table."""

    def problem(self, play: SectorPlay) -> str | None:
        if not play.is_tracker:
            return "Let a crewmember turn it: this game keeps its turns."
        is_last = len(play.state.story) >= len(play.mission.chapter_decks)
        return "This is the last chapter." if is_last else None

    def run(self, play: SectorPlay) -> None:
        play.state.combat, play.state.attempts = None, []
        play.then(EndChapter(), TurnChapter(play.state.reader or play.state.crew[0]))


class InChapter(TrackerAction, frozen=True):
    """Before the first chapter, the Tracker turns that one first."""

    def refusal(self, play: SectorPlay) -> str | None:
        return super().refusal(play) if play.chapter or play.is_tracker else "Turn the first chapter."

    def run(self, play: SectorPlay) -> None:
        if chapter := play.chapter:
            self.perform(play, chapter)
        else:
            play.then(NextChapter(), self)

    def perform(self, play: SectorPlay, chapter: Chapter) -> None:
        raise NotImplementedError


def _crowd_refusal(play: SectorPlay) -> str | None:
    is_full = play.state.combat and play.dice_left and len(play.combat.waiting) + 1 >= MOST_ENEMIES
    return f"There is room for {MOST_ENEMIES} enemies." if is_full else None


class TellChapter(InChapter, frozen=True):
    """Do what the real card says. An enemy joins any that is there."""

    told: Chapter

    def problem(self, play: SectorPlay) -> str | None:
        return _crowd_refusal(play) if self.told.enemy else None

    def perform(self, play: SectorPlay, chapter: Chapter) -> None:
        told = self.told
        if told.enemy:
            make_way(play)
        name, lines = told.name or chapter.name, CardLines.of_deck(play.box, told.deck)
        play.state.told = replace(chapter, name=name, enemy=told.enemy or chapter.enemy, choices=told.choices)
        play.state.stage = "reading"
        play.note(f"{name}: {lines.say(told)}" if lines else name)
        play_chapter(play, replace(told, name=name))


class AddEnemy(InChapter, frozen=True):
    def problem(self, play: SectorPlay) -> str | None:
        return _crowd_refusal(play) if play.state.combat and play.dice_left else "Set out one enemy first."

    def perform(self, play: SectorPlay, chapter: Chapter) -> None:
        make_way(play)
        self.logged(play, "Another enemy: set out its dice")


class FaceEnemy(TrackerAction, frozen=True):
    """Bring a waiting enemy to the front, where its damage and the odds are shown."""

    index: int

    def problem(self, play: SectorPlay) -> str | None:
        return None if self.index in range(len(play.combat.waiting)) else "That enemy is not there."

    def run(self, play: SectorPlay) -> None:
        face_enemy(play, self.index)
        self.logged(play, "The crew turns to another enemy")


class SetDice(InChapter, frozen=True):
    """The first die starts a combat, and the last one wins it."""

    trait: Trait
    number: int
    waiting: int | None = None  # Which of the waiting enemies, if not the one in front.

    def problem(self, play: SectorPlay) -> str | None:
        if play.state.attempts:
            return "Settle the test first."
        if self.waiting is not None:
            return FaceEnemy(self.waiting).problem(play)
        if not 0 <= self.number <= MOST_DICE_OF_A_TRAIT:
            return f"An enemy has from 0 to {MOST_DICE_OF_A_TRAIT} dice of a trait."
        return None if self.number or play.state.combat else NO_COMBAT

    def perform(self, play: SectorPlay, chapter: Chapter) -> None:
        state, trait = play.state, self.trait.title()
        if state.combat is None:
            state.combat, state.stage = Combat(), "orders"
            state.told = replace(chapter, enemy=chapter.enemy or Enemy(dice_per_crewmember=0))
            state.tracks.update(dict.fromkeys(TRAITS, 0))
        if self.waiting is None:
            state.tracks[self.trait], play.combat.awaits_dice = self.number, False
        else:
            play.combat.waiting[self.waiting].row[self.trait] = max(0, self.number)
            play.combat.waiting = [foe for foe in play.combat.waiting if any(foe.row.values())]
        self.logged(play, f"The enemy has {counted(self.number, f'{trait} die', f'{trait} dice')}")


class SetEnemyFigure(InChapter, frozen=True):
    figure: EnemyFigure
    value: int

    def problem(self, play: SectorPlay) -> str | None:
        if not 0 <= self.value <= LARGEST_ENEMY_FIGURE:
            return f"That runs from 0 to {LARGEST_ENEMY_FIGURE}."
        return None if play.state.combat else NO_COMBAT

    def perform(self, play: SectorPlay, chapter: Chapter) -> None:
        play.state.told = replace(chapter, enemy=replace(play.enemy, **{self.figure: self.value}))
        self.logged(play, f"The enemy: {FIGURE_NAMES[self.figure]} set to {self.value}")


class SetDistance(TrackerAction, frozen=True):
    close: bool

    def problem(self, play: SectorPlay) -> str | None:
        return None if play.state.combat else NO_COMBAT

    def run(self, play: SectorPlay) -> None:
        play.combat.close, play.combat.declared = self.close, {}
        self.logged(play, "The crew is in close combat" if self.close else "The crew is at range")


class TakeHit(TrackerAction, frozen=True):
    """Lose the enemy's close or ranged damage, less any shield."""

    crew: str
    close: bool

    def problem(self, play: SectorPlay) -> str | None:
        if reason := crew_refusal(play, self.crew):
            return reason
        # Return fire comes even from a beaten enemy.
        return None if play.chapter and play.chapter.enemy else NO_COMBAT

    def run(self, play: SectorPlay) -> None:
        if play.state.combat and play.is_tracker:
            play.combat.close = self.close
        enemy = play.enemy
        if self.close:
            play.then(Harm(self.crew, enemy.close_damage, "the enemy strikes"))
        else:
            play.then(Harm(self.crew, enemy.ranged_damage, "Return fire"))


class SettleTest(TrackerAction, frozen=True):
    passed: bool

    def problem(self, play: SectorPlay) -> str | None:
        return None if play.state.attempts else "There is no test."

    def run(self, play: SectorPlay) -> None:
        attempt, play.state.stage = play.state.attempts.pop(0), "reading"
        play.state.test_failed |= not self.passed
        play.note(f"The test is {'passed' if self.passed else 'failed'}")
        effects = attempt.test.if_passed if self.passed else attempt.test.if_failed
        play.then(*applying(effects, attempt.crew, play.chapter_name), Proceed())


class SetReader(TrackerAction, frozen=True):
    crew: str

    def problem(self, play: SectorPlay) -> str | None:
        return crew_refusal(play, self.crew)

    def run(self, play: SectorPlay) -> None:
        play.state.reader = self.crew
        self.logged(play, f'{play.name_of(play.piece(self.crew))} is the "you" of this chapter')


def tracker_actions(play: SectorPlay) -> list[HandChange[SectorPlay]]:
    return [action for action in (*_candidates(play), *item_actions(play)) if action.refusal(play) is None]


def _candidates(play: SectorPlay) -> Iterator[TrackerAction]:
    yield from (NextChapter(), AddEnemy(), SettleTest(passed=True), SettleTest(passed=False))
    for trait, dice in play.row.items():
        yield from (SetDice(trait, dice + 1), SetDice(trait, dice - 1))
    for member in play.crew:
        yield from (TakeHit(member.id, close=True), TakeHit(member.id, close=False), SetReader(member.id))
    if combat := play.state.combat:
        yield SetDistance(not combat.close)
        for index, foe in enumerate(combat.waiting):
            yield FaceEnemy(index)
            yield from (SetDice(trait, dice - 1, index) for trait, dice in foe.row.items() if dice)
