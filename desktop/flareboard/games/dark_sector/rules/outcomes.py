"""Carries out effects, and rolls the tech and rift dice for them."""

from collections.abc import Sequence
from functools import singledispatch

from flareboard.games.dark_sector import effects as fx
from flareboard.games.dark_sector.components import SLOTS, Ability
from flareboard.games.dark_sector.dice import face_name
from flareboard.games.dark_sector.play import SectorPlay
from flareboard.games.dark_sector.rules import inventory
from flareboard.games.dark_sector.rules.health import Harm, TakeFire, heal
from flareboard.games.dark_sector.rules.readings import own_roll
from flareboard.games.dark_sector.rules.wounds import AssignWounds, add_rolled_dice
from flareboard.games.dark_sector.state import POOL, RECHARGING
from flareboard.games.dark_sector.wording import effect_phrase, effects_phrase
from flareboard.table.state import Piece
from flareboard.table.steps import Step
from flareboard.table.wording import sentence

_LOOK_AT_ITEMS = (
    fx.DiscardItem,
    fx.ReloadAll,
    fx.LoseAmmo,
    fx.Mutate,
    fx.Replicate,
    fx.DrawIntoInventory,
    fx.PassItemsLeft,
)


class Apply(Step[SectorPlay], frozen=True):
    """Finds whom an effect falls on. `crew` is the "you" of its card."""

    effect: fx.Effect
    crew: str
    why: str
    item: str = ""  # The one that was used, whose carrier answers. Saves from 0.2.0 name none.

    def run(self, play: SectorPlay) -> None:
        if isinstance(self.effect, _LOOK_AT_ITEMS):
            inventory.name_carried(play)
        play.then(*(ApplyTo(self.effect, target, self.why) for target in self._targets(play)))

    def _targets(self, play: SectorPlay) -> list[str]:
        match self.effect.who if isinstance(self.effect, fx.CrewEffect) else "you":
            case "everyone":
                return play.state.crew
            case "others":
                return [crew for crew in play.state.crew if crew != self.crew]
            case "anyone":
                return [self._pick(play)]
        return [self.crew]

    def _pick(self, play: SectorPlay) -> str:
        heals = isinstance(self.effect, fx.Heal | fx.HealOrCure)
        crew = sorted(play.crew, key=play.hp, reverse=not heals)
        affected = [member for member in crew if self._affects(play, member)] or crew[:1]
        prompt = f"{self.why}: {effect_phrase(self.effect)}. Who?"
        return play.choose("target", prompt, [play.crew_option(member) for member in affected])

    def _affects(self, play: SectorPlay, member: Piece) -> bool:
        match self.effect:
            case fx.Heal():
                return play.is_hurt(member)
            case fx.HealOrCure():
                return play.is_hurt(member) or bool(play.mutations(member))
            case fx.DiscardItem():
                return bool(play.equipment(member))
        return True


class ApplyTo(Step[SectorPlay], frozen=True):
    effect: fx.Effect
    crew: str
    why: str

    def run(self, play: SectorPlay) -> None:
        _carry_out(self.effect, play, play.piece(self.crew), self.why)


def applying(effects: Sequence[fx.Effect], crew: str, why: str, item: str = "") -> list[Apply]:
    return [Apply(effect, crew, why, item) for effect in effects]


def reroll_ability(table: fx.DieTable) -> Ability:
    return "reroll-tech-die" if table.die == "tech" else "reroll-rift-die"


class RollOnTable(Step[SectorPlay], frozen=True):
    table: fx.DieTable
    crew: str
    why: str
    own_roll: bool = False  # Nobody else may roll it, as with a drone.

    def run(self, play: SectorPlay) -> None:
        die, ability = self.table.die, reroll_ability(self.table)
        roller = self._roller(play, ability)
        name, gear = play.name_of(roller), play.unspent(roller, ability)
        reading = own_roll(roller, lambda faces: repr(self.table.results.get(faces[0], [])))
        [face] = play.roll([die], f"{name} rolls the {die} die", own_roll(roller) if gear else reading)
        if gear and play.wants_reroll(face, f"{self._result(face)}. Reroll with the {play.item(gear).name}?"):
            play.spend(gear, ability)
            [face] = play.roll([die], f"{name} rerolls the {die} die", reading)
        play.show(roller, die, [face])
        effects = effects_phrase(self.table.results.get(face, []))
        play.note(self._result(face) if play.faces_known else sentence(effects), self.why)
        play.then(*applying(self.table.results.get(face, []), self.crew, self.why))

    def _roller(self, play: SectorPlay, ability: Ability) -> Piece:
        """Where anyone may roll, all that differs is who has the gear to reroll."""
        you = play.piece(self.crew)
        if self.own_roll or self.table.die == "rift":
            return you
        rollers = [member for member in play.crew if play.unspent(member, ability)] or [you]
        if play.always_asks:
            rollers += [member for member in play.crew if member not in rollers]
        options = [play.crew_option(member) for member in rollers]
        return play.piece(play.choose("roller", "Who rolls the tech die?", options))

    def _result(self, face: str) -> str:
        return f"{face_name(face)}: {effects_phrase(self.table.results.get(face, []))}"


@singledispatch
def _carry_out(effect: fx.BaseEffect, play: SectorPlay, member: Piece, why: str) -> None:
    raise NotImplementedError(type(effect).__name__)


@_carry_out.register
def _lose_hp(effect: fx.LoseHp, play: SectorPlay, member: Piece, why: str) -> None:
    play.then(Harm(member.id, effect.amount, why))


@_carry_out.register
def _heal(effect: fx.Heal, play: SectorPlay, member: Piece, why: str) -> None:
    heal(play, member, effect.amount, why)


@_carry_out.register
def _heal_or_cure(effect: fx.HealOrCure, play: SectorPlay, member: Piece, why: str) -> None:
    mutations = play.mutations(member)
    prompt, healing = f"{why}: heal {play.name_of(member)}, or remove a mutation?", f"Heal {effect.amount} HP"
    if not mutations or play.confirm("heal-or-cure", prompt, healing, "Remove a mutation"):
        heal(play, member, effect.amount, why)
    else:
        inventory.discard_one(play, member, mutations, why)


@_carry_out.register
def _roll_hit_dice(effect: fx.RollHitDice, play: SectorPlay, member: Piece, why: str) -> None:
    play.then(TakeFire(member.id, effect.dice, effect.damage, why))


@_carry_out.register
def _discard_item(effect: fx.DiscardItem, play: SectorPlay, member: Piece, why: str) -> None:
    if equipment := play.equipment(member):
        inventory.discard_one(play, member, equipment, why)


@_carry_out.register
def _reload_all(effect: fx.ReloadAll, play: SectorPlay, member: Piece, why: str) -> None:
    inventory.fill_guns(play, member, why)


@_carry_out.register
def _lose_ammo(effect: fx.LoseAmmo, play: SectorPlay, member: Piece, why: str) -> None:
    for held, gun in play.guns(member):
        if gun.reload and held.tokens:
            held.tokens, held.turned = 0, False
            play.report(f"{play.name_of(member)}'s {play.item(held).name} is emptied", why, member)


@_carry_out.register
def _mutate(effect: fx.Mutate, play: SectorPlay, member: Piece, why: str) -> None:
    mutated_slots = sum(play.item(held).slots for held in play.mutations(member))
    if play.state.decks["mutations"].remaining and mutated_slots < SLOTS:
        play.then(inventory.DrawItem(member.id, why, "mutations"), inventory.MakeRoom(member.id))
    else:
        play.then(Harm(member.id, 1, why))


@_carry_out.register
def _replicate(effect: fx.Replicate, play: SectorPlay, member: Piece, why: str) -> None:
    takings = (inventory.ReplicateItem(member.id, left) for left in range(effect.items, 0, -1))
    play.then(*takings, inventory.MakeRoom(member.id))


@_carry_out.register
def _draw_into_inventory(effect: fx.DrawIntoInventory, play: SectorPlay, member: Piece, why: str) -> None:
    play.then(inventory.DrawItem(member.id, why), inventory.MakeRoom(member.id))


@_carry_out.register
def _find_items(effect: fx.FindItems, play: SectorPlay, member: Piece, why: str) -> None:
    play.then(*[inventory.DrawItem(POOL, why)] * effect.items)


@_carry_out.register
def _find_artefact(effect: fx.FindArtefact, play: SectorPlay, member: Piece, why: str) -> None:
    play.then(inventory.TakeArtefact(effect.number))


@_carry_out.register
def _pass_items_left(effect: fx.PassItemsLeft, play: SectorPlay, member: Piece, why: str) -> None:
    inventory.pass_items_left(play, why)


@_carry_out.register
def _roll_rift_die(effect: fx.RollRiftDie, play: SectorPlay, member: Piece, why: str) -> None:
    play.then(RollOnTable(fx.RIFT_TRAVEL, member.id, "The Rift"))


@_carry_out.register
def _wound_enemy(effect: fx.WoundEnemy, play: SectorPlay, member: Piece, why: str) -> None:
    play.combat.wounds += effect.wounds
    play.then(AssignWounds())


@_carry_out.register
def _reinforce_enemy(effect: fx.ReinforceEnemy, play: SectorPlay, member: Piece, why: str) -> None:
    if play.state.combat:
        add_rolled_dice(play, effect.dice, "The enemy grows stronger")


@_carry_out.register
def _force_close_combat(effect: fx.ForceCloseCombat, play: SectorPlay, member: Piece, why: str) -> None:
    if not play.combat.close:
        play.combat.close = True
        play.note("The enemy closes in", why)


@_carry_out.register
def _avoid_combat(effect: fx.AvoidCombat, play: SectorPlay, member: Piece, why: str) -> None:
    if play.state.combat:
        play.state.combat = None
        play.note("The crew gets away", why)


@_carry_out.register
def _drain_drone(effect: fx.DrainDrone, play: SectorPlay, member: Piece, why: str) -> None:
    if play.drone and RECHARGING not in play.drone.conditions:
        play.drone.set_condition(RECHARGING)
        play.report("The drone is drained", why, play.drone)
