"""The pickaxe, the hacking pod, and each class's gear."""

from collections.abc import Iterable
from typing import ClassVar, Self

from flareboard.board.hexes import direction_toward, distance
from flareboard.games.deep_rock import terms
from flareboard.games.deep_rock.actions.base import Aimed, Preview
from flareboard.games.deep_rock.play import DeepRockPlay, covered
from flareboard.games.deep_rock.rules.attacks import protection
from flareboard.games.deep_rock.rules.digging import PICKAXE, SwingPickaxe, job_on
from flareboard.games.deep_rock.rules.reports import bring_in, change_counter, report, take_off
from flareboard.games.deep_rock.rules.sabotage import HACKING_RANGE, BeginHack, stations_near
from flareboard.games.deep_rock.rules.survey import OPEN_GROUND, Survey
from flareboard.table.questions import Option
from flareboard.table.state import Piece, Space
from flareboard.table.steps import Step
from flareboard.table.wording import sentence

MOVABLE_GEAR = (terms.FLARE, terms.SENTRY_GUN)  # With none left in the box, one on the board is placed anew.


class Pickaxe(Aimed, frozen=True):
    """The first hit goes to the target. A second hit's job is asked for."""

    title: ClassVar[str] = "Pickaxe"
    bosco_may: ClassVar[bool] = True

    def problem(self, survey: Survey, actor: Piece) -> str | None:
        if reason := self.out_of_range(survey, actor, 1, "a pickaxe"):
            return reason
        if job_on(survey, actor, self.target):
            return None
        if enemy := survey.enemy_on(self.target):
            return protection(survey.play, enemy)
        who = "Bosco's" if actor.kind == terms.BOSCO else "A"
        return f"{who} pickaxe can do nothing with {survey.describe(self.target)}."

    def preview(self, survey: Survey) -> Preview:
        enemy = survey.enemy_on(self.target)
        return Preview([self.target], dice=PICKAXE.dice, enemies=[enemy] if enemy else [])

    def perform(self, play: DeepRockPlay, actor: Piece) -> None:
        play.then(SwingPickaxe(actor.id, self.target))


class CallHackingPod(Aimed, frozen=True):
    title: ClassVar[str] = "Call a hacking pod"

    def problem(self, survey: Survey, actor: Piece) -> str | None:
        play = survey.play
        if play.hack:
            return "Only one power station can be hacked at a time."
        if not stations_near(play, self.target):
            return (
                f"The pod must land within {HACKING_RANGE} spaces of a power station that is still running."
            )
        if not play.in_stock(terms.HACKING_POD):
            return "Both hacking pods are already on the board."
        if distance(play.space_of(actor), self.target) != 1:
            return f"The pod must land beside {play.the(actor)}."
        if not survey.is_vacant(self.target):
            return f"It needs empty floor, not {survey.describe(self.target)}."
        return None

    def perform(self, play: DeepRockPlay, actor: Piece) -> None:
        play.then(BeginHack(actor.id, self.target))


class Deploy(Aimed, frozen=True):
    """Place a class's gear. A zipline is aimed at its far end, and the shield at the Dwarf's own space."""

    gear: str

    @classmethod
    def candidates(cls, survey: Survey, actor: Piece) -> Iterable[Self]:
        play = survey.play
        return [
            cls(actor.id, space, gear)
            for gear in play.dwarf_class(actor).gear
            for space in survey.grid.within(play.space_of(actor), play.box.gear[gear].range)
            if survey.terrain[space] in OPEN_GROUND
        ]

    def label(self, play: DeepRockPlay) -> str:
        return play.box.gear[self.gear].name

    def cost(self, survey: Survey, actor: Piece) -> int:
        gear = survey.play.box.gear.get(self.gear)
        return gear.actions if gear else 1

    def problem(self, survey: Survey, actor: Piece) -> str | None:
        play = survey.play
        if self.gear not in play.dwarf_class(actor).gear:
            return f"{sentence(play.the(actor))} has no such gear."
        gear = play.box.gear[self.gear]
        if not gear.actions and self.gear in play.state.turn.used:
            return f"{gear.name}: only once a turn."
        if actor.counters.get(terms.PRIMARY_AMMO, 0) < gear.ammo:
            return f"{gear.name} costs {gear.ammo} primary ammo."
        if not play.in_stock(self.gear) and not (self.gear in MOVABLE_GEAR and survey.pieces_of(self.gear)):
            return f"{gear.name}: none is left."
        if self.gear == terms.SHIELD:
            return self._shield_problem(survey, actor)
        too_far = self.out_of_range(survey, actor, gear.range, f"the {gear.name.lower()}")
        return too_far or self._misplaced(survey, actor)

    def _shield_problem(self, survey: Survey, actor: Piece) -> str | None:
        if not actor.counters.get(terms.SHIELDS):
            return "The shield is spent until he next takes supplies."
        if self.target != actor.at:
            return f"The shield goes up on {survey.play.the(actor)}'s own space."
        return None

    def _misplaced(self, survey: Survey, actor: Piece) -> str | None:
        start, what = survey.play.space_of(actor), survey.describe(self.target)
        if self.gear == terms.ZIPLINE:
            cable = self._cable(survey.play, actor)
            if cable[-1] != self.target:
                return "A zipline runs along a straight row of spaces."
            if snag := next((space for space in cable if survey.terrain[space] not in OPEN_GROUND), None):
                return f"The cable would hit {survey.describe(snag)}."
            return None if survey.is_footing(self.target) else f"A zipline must end on floor, not {what}."
        if self.gear == terms.PLATFORM:
            if survey.terrain[self.target] != terms.PIT or survey.is_footing(self.target):
                return "A platform goes on an open pit."
            return self.blocked(survey, survey.sight(start, self.target))
        stands = survey.play.box.gear[self.gear].stands
        if survey.terrain[self.target] not in OPEN_GROUND or (stands and not survey.is_vacant(self.target)):
            return f"It cannot go there, because of {what}."
        return self.blocked(survey, survey.throw_line(start, self.target))

    def _cable(self, play: DeepRockPlay, actor: Piece) -> tuple[Space, ...]:
        start = play.space_of(actor)
        return covered(
            play.grid, "cable", start, direction_toward(start, self.target), distance(start, self.target)
        )

    def preview(self, survey: Survey) -> Preview:
        if self.gear == terms.ZIPLINE:
            return Preview(self._cable(survey.play, survey.play.piece(self.by)))
        return Preview(survey.grid.within(self.target, int(self.gear in (terms.SHIELD, terms.FLARE))))

    def perform(self, play: DeepRockPlay, actor: Piece) -> None:
        gear, start = play.box.gear[self.gear], play.space_of(actor)
        play.state.turn.used.append(self.gear)
        change_counter(play, actor, terms.PRIMARY_AMMO, -gear.ammo)
        if self.gear == terms.SHIELD:
            change_counter(play, actor, terms.SHIELDS, -1)
        if self.gear == terms.ZIPLINE:
            piece = play.put(self.gear, start, direction_toward(start, self.target))
            piece.counters[terms.LENGTH] = distance(start, self.target)
            piece.owner = actor.id
            report(play, piece, f"{gear.name} runs from {start} to {self.target}")
        else:
            play.then(PlaceGear(actor.id, self.gear, self.target))


class PlaceGear(Step[DeepRockPlay], frozen=True):
    dwarf: str
    gear: str
    space: Space

    def run(self, play: DeepRockPlay) -> None:
        dwarf, name = play.piece(self.dwarf), play.box.miniatures[self.gear].name
        if not play.in_stock(self.gear) and (placed := play.state.pieces_of(self.gear)):
            options = [Option(piece.id, f"The one on {piece.at}", space=piece.at) for piece in placed]
            taken = play.piece(play.choose("take back", f"Which {name.lower()} is taken back?", options))
            take_off(play, taken, f"{name} on {taken.at} is taken back")
        bring_in(play, self.gear, self.space, f"by {play.the(dwarf)}").owner = dwarf.id
