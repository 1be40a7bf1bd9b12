"""Firing a Dwarf's weapon, on his turn or as a reaction."""

from msgspec.structs import replace

from flareboard.board.hexes import ORIGIN
from flareboard.games.deep_rock.effects import Attack
from flareboard.games.deep_rock.play import DeepRockPlay
from flareboard.games.deep_rock.rules.arsenal import Gun, guns, is_loaded
from flareboard.games.deep_rock.rules.attacks import (
    Blow,
    blast_warning,
    endangered_by,
    figures_under,
    protection,
)
from flareboard.games.deep_rock.rules.combat import PATTERNS, area_of, turns_of
from flareboard.games.deep_rock.rules.reports import change_counter
from flareboard.games.deep_rock.rules.survey import Survey
from flareboard.table.questions import Option
from flareboard.table.state import Piece, Space
from flareboard.table.steps import Step
from flareboard.table.wording import sentence

HOLD_FIRE = "hold"


class SpendAmmo(Step[DeepRockPlay], frozen=True):
    """One round from any of these counters. A miss uses it too."""

    dwarf: str
    feeds: tuple[str, ...]

    def run(self, play: DeepRockPlay) -> None:
        dwarf = play.piece(self.dwarf)
        options = [
            Option(feed, f"{sentence(feed.replace('-', ' '))} ({left} left)")
            for feed in dict.fromkeys(self.feeds)
            if (left := dwarf.counters.get(feed))
        ]
        if options:
            feed = play.choose("ammo", f"Which ammo does {play.the(dwarf)} fire?", options)
            change_counter(play, dwarf, feed, -1)


def shot_of(play: DeepRockPlay, dwarf: Piece, gun: Gun, target: Space, turn: int) -> Blow:
    name = gun.name if not gun.slot else f"{play.name_of(dwarf)}'s {gun.name}"
    spaces = area_of(play.grid, gun.attack, target, turn)
    return Blow(gun.attack, name, play.space_of(dwarf), target, spaces, dwarf.id)


def open_targets(survey: Survey, dwarf: Piece, attack: Attack) -> list[tuple[Piece, Space]]:
    """The enemies that an attack could be aimed at, nearest first, each with the space to aim at."""
    play = survey.play
    enemies = sorted((e for e in play.enemies if not protection(play, e)), key=lambda e: play.gap(dwarf, e))
    return [(enemy, aim) for enemy in enemies if (aim := survey.aim_at(dwarf, enemy, attack.range))]


def safest_turn(survey: Survey, attack: Attack, aim: Space) -> int:
    """The turn of a pattern that covers the fewest friends, and then the most enemies."""

    def harm_done(turn: int) -> tuple[int, int]:
        figures = figures_under(survey, area_of(survey.grid, attack, aim, turn))
        enemies = sum(map(survey.play.is_hostile, figures))
        return len(figures) - enemies, -enemies

    swept = survey.grid.within(aim, max(map(ORIGIN.distance, PATTERNS[attack.area])))
    return 0 if survey.figures.keys().isdisjoint(swept) else min(turns_of(attack), key=harm_done)


class TurnPattern(Step[DeepRockPlay], frozen=True):
    """The attacker turns a triangle or a line. He is asked only if no turn is plainly the best."""

    blow: Blow

    def run(self, play: DeepRockPlay) -> None:
        survey, options = Survey(play), []
        for turn in self._worthwhile_turns(survey):
            spaces = self.turned(play, turn).spaces
            label = ", ".join(f"{play.name_of(f)} on {f.at}" for f in figures_under(survey, spaces))
            options.append(Option(str(turn), label, space=spaces[-1], path=list(spaces)))
        turn = int(play.choose("pattern", f"{self.blow.name}: whom does it cover?", options))
        play.then(self.turned(play, turn))

    def turned(self, play: DeepRockPlay, turn: int) -> Blow:
        return replace(self.blow, spaces=area_of(play.grid, self.blow.attack, self.blow.aim, turn))

    def _worthwhile_turns(self, survey: Survey) -> list[int]:
        """The safest, and each other that hits an enemy or spares a friend that none before it does."""
        play, kept = survey.play, dict[int, tuple[set[str], set[str]]]()
        safest = safest_turn(survey, self.blow.attack, self.blow.aim)
        for turn in (safest, *turns_of(self.blow.attack)):
            figures = figures_under(survey, self.turned(play, turn).spaces)
            enemies = {f.id for f in figures if play.is_hostile(f)}
            hazards = {f.id for f in figures if f.id not in enemies or endangered_by(survey, f)}
            if not any(enemies <= hit and hazards >= risked for hit, risked in kept.values()):
                kept[turn] = enemies, hazards
        return list(kept)


class Reaction(Step[DeepRockPlay], frozen=True):
    """A Dwarf may shoot without spending an action."""

    dwarf: str

    def run(self, play: DeepRockPlay) -> None:
        survey, dwarf = Survey(play), play.piece(self.dwarf)
        shots, options = self.shots(survey), []
        for key, (gun, aim, turn) in shots.items():
            hit = figures_under(survey, area_of(play.grid, gun.attack, aim, turn))
            warnings = (
                blast_warning(survey, f) if play.is_hostile(f) else f"Also hits {play.the(f)}." for f in hit
            )
            warning = " ".join(filter(None, warnings))
            label = f"{gun.name} at the {play.name_of(survey.figures[aim])} on {aim}"
            options.append(Option(key, label, warning, gun.art, aim))
        prompt = f"{play.name_of(dwarf)} may shoot, paying ammo as usual."
        shot = play.choose("reaction", prompt, [*options, Option(HOLD_FIRE, "Hold fire")])
        if shot != HOLD_FIRE:
            gun, aim, turn = shots[shot]
            play.then(SpendAmmo(dwarf.id, gun.feeds), TurnPattern(shot_of(play, dwarf, gun, aim, turn)))

    def shots(self, survey: Survey) -> dict[str, tuple[Gun, Space, int]]:
        """Each answer's gun, aim and turn of the pattern."""
        play, dwarf = survey.play, survey.play.piece(self.dwarf)
        loaded = [gun for gun in guns(play, dwarf) if is_loaded(dwarf, gun) and play.is_standing(dwarf)]
        return {
            f"{gun.id} {aim}": (gun, aim, safest_turn(survey, gun.attack, aim))
            for gun in loaded
            for _, aim in open_targets(survey, dwarf, gun.attack)
        }


class CardAttack(Step[DeepRockPlay], frozen=True):
    dwarf: str
    attack: Attack
    name: str

    def run(self, play: DeepRockPlay) -> None:
        survey, dwarf = Survey(play), play.piece(self.dwarf)
        options = [
            Option(aim, f"{play.name_of(enemy)} on {aim}", art=enemy.kind, space=aim)
            for enemy, aim in open_targets(survey, dwarf, self.attack)
        ]
        if options:
            aim = play.choose("strike", f"{self.name}: at which creature?", options)
            play.then(TurnPattern(self.blow(survey, aim)))

    def blow(self, survey: Survey, aim: Space) -> Blow:
        origin = survey.play.space_of(survey.play.piece(self.dwarf))
        spaces = area_of(survey.grid, self.attack, aim, safest_turn(survey, self.attack, aim))
        return Blow(self.attack, self.name, origin, aim, spaces, self.dwarf)
