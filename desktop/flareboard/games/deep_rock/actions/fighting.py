"""Shooting and throwing."""

from collections.abc import Iterable, Sequence
from typing import ClassVar, Self

from msgspec.structs import replace

from flareboard.games.deep_rock import terms
from flareboard.games.deep_rock.actions.base import Aimed, AnyTimeAction, Preview
from flareboard.games.deep_rock.components import Throwable
from flareboard.games.deep_rock.effects import Attack
from flareboard.games.deep_rock.play import DeepRockPlay
from flareboard.games.deep_rock.rules.arsenal import SECONDARY, Gun, guns, is_loaded
from flareboard.games.deep_rock.rules.attacks import Blow, figures_under, protection
from flareboard.games.deep_rock.rules.combat import area_of, can_wound, dice_of, turns_of
from flareboard.games.deep_rock.rules.reports import bring_in
from flareboard.games.deep_rock.rules.shooting import SpendAmmo, shot_of
from flareboard.games.deep_rock.rules.survey import OPEN_GROUND, SOLID, Survey, memoized
from flareboard.games.deep_rock.rules.traps import StickTo, blast_area, detonate
from flareboard.table.state import Piece, Space
from flareboard.table.wording import sentence

FREE_SHOT = "free shot"


def attack_preview(survey: Survey, attack: Attack, spaces: Sequence[Space]) -> Preview:
    play, figures = survey.play, figures_under(survey, spaces)
    enemies = [figure for figure in figures if play.is_hostile(figure) and not protection(play, figure)]
    friends = [figure for figure in figures if can_wound(attack) and not play.is_hostile(figure)]
    return Preview(spaces, dice=dice_of(attack), enemies=enemies, friends=friends)


def _no_enemy(survey: Survey, space: Space) -> str | None:
    enemy = survey.enemy_on(space)
    return protection(survey.play, enemy) if enemy else f"There is no enemy on {space}."


def _bad_turn(attack: Attack, turn: int) -> str | None:
    return None if turn in turns_of(attack) else "This attack's pattern cannot be turned that way."


@memoized
def _armed_with(survey: Survey, actor: Piece) -> dict[str, Gun]:
    return {gun.id: gun for gun in guns(survey.play, actor)}


class Shoot(Aimed, frozen=True):
    bosco_may: ClassVar[bool] = True

    weapon: str
    turn: int = 0

    @classmethod
    def candidates(cls, survey: Survey, actor: Piece) -> Iterable[Self]:
        return [
            cls(actor.id, space, gun.id)
            for gun in _armed_with(survey, actor).values()
            for space in survey.grid.within(survey.play.space_of(actor), gun.attack.range)
            if (
                space in survey.figures if gun.attack.area == "single" else survey.terrain[space] not in SOLID
            )
        ]

    def gun(self, survey: Survey) -> Gun:
        return _armed_with(survey, survey.play.piece(self.by))[self.weapon]

    def variants(self, survey: Survey) -> Iterable[Self]:
        return [replace(self, turn=turn) for turn in turns_of(self.gun(survey).attack)]

    def label(self, play: DeepRockPlay) -> str:
        return play.box.weapons[self.weapon].name

    def cost(self, survey: Survey, actor: Piece) -> int:
        gun, turn = _armed_with(survey, actor).get(self.weapon), survey.play.state.turn
        may = survey.play.dwarf_class(actor).free_shot and turn.moved and FREE_SHOT not in turn.used
        return 0 if may and gun and gun.slot == SECONDARY else 1

    def problem(self, survey: Survey, actor: Piece) -> str | None:
        gun = _armed_with(survey, actor).get(self.weapon)
        if gun is None:
            return f"{sentence(survey.play.the(actor))} does not carry that weapon."
        if not is_loaded(actor, gun):
            return f"{gun.name} is out of ammo."
        if gun.attack.area == "single" and (reason := _no_enemy(survey, self.target)):
            return reason
        if survey.terrain[self.target] in SOLID:
            return "Aim at an open space, not into the rock."
        return (
            _bad_turn(gun.attack, self.turn)
            or self.out_of_range(survey, actor, gun.attack.range, gun.name)
            or self.blocked(survey, survey.sight(survey.play.space_of(actor), self.target))
        )

    def preview(self, survey: Survey) -> Preview:
        attack = self.gun(survey).attack
        return attack_preview(survey, attack, area_of(survey.grid, attack, self.target, self.turn))

    def perform(self, play: DeepRockPlay, actor: Piece) -> None:
        survey = Survey(play)
        gun = self.gun(survey)
        play.state.turn.used += [gun.id] if self.cost(survey, actor) else [gun.id, FREE_SHOT]
        play.then(SpendAmmo(actor.id, gun.feeds), shot_of(play, actor, gun, self.target, self.turn))


class Throw(Aimed, frozen=True):
    card: str
    turn: int = 0

    @classmethod
    def candidates(cls, survey: Survey, actor: Piece) -> Iterable[Self]:
        play = survey.play
        return [
            cls(actor.id, space, card)
            for card in dict.fromkeys(held.card for held in actor.cards if held.deck == terms.THROWABLES)
            for space in survey.grid.within(play.space_of(actor), play.box.throwables[card].attack.range)
            if survey.terrain[space] not in SOLID or play.box.throwables[card].attack.razes
        ]

    def variants(self, survey: Survey) -> Iterable[Self]:
        return [replace(self, turn=turn) for turn in turns_of(survey.play.box.throwables[self.card].attack)]

    def label(self, play: DeepRockPlay) -> str:
        return play.box.throwables[self.card].name

    def problem(self, survey: Survey, actor: Piece) -> str | None:
        if not any((held.deck, held.card) == (terms.THROWABLES, self.card) for held in actor.cards):
            return f"{sentence(survey.play.the(actor))} does not hold that throwable."
        card = survey.play.box.throwables[self.card]
        return (
            _bad_turn(card.attack, self.turn)
            or self._bad_landing(survey, card)
            or self.out_of_range(survey, actor, card.attack.range, "the throw")
            or self.blocked(survey, survey.throw_line(survey.play.space_of(actor), self.target))
        )

    def _bad_landing(self, survey: Survey, card: Throwable) -> str | None:
        play, terrain = survey.play, survey.terrain[self.target]
        if card.leaves:
            needs_room = card.leaves != terms.INHIBITOR_FIELD
            if terrain not in OPEN_GROUND or (needs_room and not survey.is_free(self.target)):
                return f"It cannot land there, because of {survey.describe(self.target)}."
            return None if play.in_stock(card.leaves) else "Its token is already on the board."
        if card.sticks and (enemy := survey.enemy_on(self.target)):
            creature = play.box.creatures[enemy.kind]
            if not creature.move or creature.footprint != "single":
                return f"It does not stick to a huge or rooted creature like {play.the(enemy)}."
        if card.sticks or card.attack.area == "single":
            return _no_enemy(survey, self.target)
        if terrain in SOLID and terrain not in card.attack.razes:
            return "Aim at an open space, not into the rock."
        return None

    def preview(self, survey: Survey) -> Preview:
        attack = survey.play.box.throwables[self.card].attack
        return attack_preview(survey, attack, area_of(survey.grid, attack, self.target, self.turn))

    def perform(self, play: DeepRockPlay, actor: Piece) -> None:
        card = play.box.throwables[self.card]
        play.give_up(actor, next(h for h in actor.cards if (h.deck, h.card) == (terms.THROWABLES, self.card)))
        if card.leaves:
            bring_in(play, card.leaves, self.target, f"thrown by {play.the(actor)}").owner = actor.id
        elif card.sticks:
            play.then(StickTo(self.card, Survey(play).figures[self.target].id, actor.id))
        else:
            play.then(self.blow(play))

    def blow(self, play: DeepRockPlay) -> Blow:
        card, actor = play.box.throwables[self.card], play.piece(self.by)
        name = f"{play.name_of(actor)}'s {card.name}"
        spaces = area_of(play.grid, card.attack, self.target, self.turn)
        return Blow(card.attack, name, play.space_of(actor), self.target, spaces, actor.id, thrown=True)


class Detonate(AnyTimeAction, frozen=True):
    """Set off a satchel charge, in anyone's turn."""

    title: ClassVar[str] = "Set off the satchel charge"

    charge: str

    @classmethod
    def candidates(cls, survey: Survey, actor: Piece) -> Iterable[Self]:
        return [cls(actor.id, charge.id) for charge in survey.pieces_of(terms.SATCHEL_CHARGE)]

    def problem(self, survey: Survey, actor: Piece) -> str | None:
        charge = survey.play.state.pieces.get(self.charge)
        if charge is None or charge.kind != terms.SATCHEL_CHARGE:
            return "There is no such satchel charge."
        return None if charge.owner in (actor.id, None) else "Only the Dwarf who placed it can set it off."

    def preview(self, survey: Survey) -> Preview:
        charge = survey.play.piece(self.charge)
        return attack_preview(survey, survey.play.box.left_by(charge.kind), blast_area(survey.play, charge))

    def perform(self, play: DeepRockPlay, actor: Piece) -> None:
        charge = play.piece(self.charge)
        detonate(play, charge, play.space_of(charge))
