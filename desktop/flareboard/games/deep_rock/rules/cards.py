"""Carrying out the effects that cards and mission events are written in."""

from collections.abc import Sequence
from functools import singledispatch

from flareboard.board.hexes import distance
from flareboard.games.deep_rock import effects, terms
from flareboard.games.deep_rock.components import Harm
from flareboard.games.deep_rock.effects import Effect
from flareboard.games.deep_rock.play import DeepRockPlay
from flareboard.games.deep_rock.rules import reports
from flareboard.games.deep_rock.rules.activation import ActivateCreatures
from flareboard.games.deep_rock.rules.arsenal import room_for
from flareboard.games.deep_rock.rules.deposits import locate
from flareboard.games.deep_rock.rules.digging import drill, drillable
from flareboard.games.deep_rock.rules.guns import GunsReact
from flareboard.games.deep_rock.rules.loot import MineralRoll, drop, gain
from flareboard.games.deep_rock.rules.sabotage import AppendageStrikes, rising_appendages
from flareboard.games.deep_rock.rules.shooting import CardAttack, Reaction
from flareboard.games.deep_rock.rules.spawning import Emerge, ForceIn
from flareboard.games.deep_rock.rules.survey import Survey
from flareboard.games.deep_rock.rules.swarm import RaiseThreat, spawn_at_exits, symbols_reached
from flareboard.games.deep_rock.rules.walking import FreeMove
from flareboard.games.deep_rock.rules.wounds import DrawToHand, harm_friend, help_up
from flareboard.table.phrases import Writer
from flareboard.table.questions import Option, space_options
from flareboard.table.state import Piece, Space
from flareboard.table.steps import Step
from flareboard.table.triggers import roll_for_effects
from flareboard.table.wording import sentence

BY_THE_EXIT = 2  # A creature this near an exit counts as being by it.
# What gives the Dwarves something to do, which in the Tracker is the player's business.
PLAYED_BY_HAND = (effects.ExtraActions, effects.Dash, effects.React, effects.Strike)


def plan_effects(
    play: DeepRockPlay, listed: Sequence[Effect], dwarf: Piece, why: str, at: Space = ""
) -> None:
    """Plan those of a card's effects whose condition holds now. "There" is `at`, or else at the Dwarf."""
    advance = sum(effect.by for effect in listed if isinstance(effect, effects.AdvanceSwarm))
    play.then(*(Apply(effect, dwarf.id, why, at) for effect in listed if _holds(play, effect, advance)))


def _holds(play: DeepRockPlay, effect: Effect, advance: int) -> bool:
    match effect.when:
        case "always":
            return True
        case "in-play":
            return play.first(effect.of) is not None
        case "not-in-play":
            return play.first(effect.of) is None
        case "none-left":
            return not play.in_stock(effect.of)
        case "no-swarm":
            return not symbols_reached(play, advance)


class Apply(Step[DeepRockPlay], frozen=True):
    effect: Effect
    dwarf: str
    why: str
    at: Space = ""

    def run(self, play: DeepRockPlay) -> None:
        if isinstance(self.effect, effects.Roll):
            listed = roll_for_effects(play, self.effect, self.why)
            plan_effects(play, listed, play.piece(self.dwarf), self.why, self.at)
        elif isinstance(self.effect, effects.Drop | effects.SpawnAt):
            self._place(play, self.effect)
        elif play.is_tracker and isinstance(self.effect, PLAYED_BY_HAND):
            play.warn(sentence(Writer(play.box).phrase(self.effect)), self.why)
        else:
            apply(self.effect, play, play.piece(self.dwarf), self.why)

    def _place(self, play: DeepRockPlay, effect: effects.Drop | effects.SpawnAt) -> None:
        marked = [play.space_of(mark) for mark in play.state.pieces_of(effect.mark)]
        there = self.at or play.space_of(play.piece(self.dwarf))
        for space in (marked if effect.mark else [there]) * effect.count:
            if isinstance(effect, effects.SpawnAt):
                play.then(Emerge(effect.kind, space, self.why))
            elif play.in_stock(effect.token):
                drop(play, effect.token, space, self.why)


@singledispatch
def apply(effect: Effect, play: DeepRockPlay, dwarf: Piece, why: str) -> None:
    raise NotImplementedError(type(effect).__name__)


def _affected(play: DeepRockPlay, dwarf: Piece, who: effects.Who) -> list[Piece]:
    """The conscious Dwarves whom an effect reaches, starting with the one who drew or played it."""
    others = [other for other in play.dwarves if other is not dwarf and who == "everyone"]
    return [each for each in (dwarf, *others) if play.is_conscious(each)]


# Creatures


@apply.register
def _spawn(effect: effects.Spawn, play: DeepRockPlay, dwarf: Piece, why: str) -> None:
    spawn_at_exits(play, effect)


@apply.register
def _spawn_on_marker(effect: effects.SpawnOnMarker, play: DeepRockPlay, dwarf: Piece, why: str) -> None:
    if marker := play.first(terms.MARKER):
        play.then(ForceIn(effect.kind, play.space_of(marker), why))


@apply.register
def _spawn_per_dwarf(effect: effects.SpawnPerDwarf, play: DeepRockPlay, dwarf: Piece, why: str) -> None:
    exits = play.exits()
    each, odd = divmod(len(play.dwarves), len(exits)) if exits else (0, 0)
    spawn_at_exits(play, effects.Spawn(kind=effect.kind, count=each))
    numbers = list(exits)
    for _ in range(odd):
        numbers.remove(number := _pick_exit(play, effect.kind, numbers))
        spawn_at_exits(play, effects.Spawn(kind=effect.kind, exit=number))


def _pick_exit(play: DeepRockPlay, kind: str, numbers: list[int]) -> int:
    options = [Option(str(n), f"Exit {n}", art=terms.EXIT, space=play.exits()[n]) for n in numbers]
    return int(play.settle_tie("exit", f"Which exit gets the {play.box.miniatures[kind].name}?", options))


@apply.register
def _escalate(effect: effects.Escalate, play: DeepRockPlay, dwarf: Piece, why: str) -> None:
    play.then(*[ReinforceExit(effect.kind)] * len(play.state.decks[terms.EVENTS].aside))


class ReinforceExit(Step[DeepRockPlay], frozen=True):
    """One more creature comes by the exit that has the fewest of its kind."""

    kind: str

    def run(self, play: DeepRockPlay) -> None:
        spaces = [play.space_of(piece) for piece in play.state.pieces_of(self.kind)]
        crowds = {n: sum(distance(at, s) <= BY_THE_EXIT for s in spaces) for n, at in play.exits().items()}
        if emptiest := [number for number, crowd in crowds.items() if crowd == min(crowds.values())]:
            spawn_at_exits(play, effects.Spawn(kind=self.kind, exit=_pick_exit(play, self.kind, emptiest)))


@apply.register
def _ambush(effect: effects.Ambush, play: DeepRockPlay, dwarf: Piece, why: str) -> None:
    if dwarf.at not in play.pod_spaces():
        play.then(*Emerge(effect.kind, play.space_of(dwarf), why).times(effect.count))


@apply.register
def _activate(effect: effects.Activate, play: DeepRockPlay, dwarf: Piece, why: str) -> None:
    play.then(ActivateCreatures(tuple(effect.kinds)))


@apply.register
def _repair(effect: effects.Repair, play: DeepRockPlay, dwarf: Piece, why: str) -> None:
    for enemy in play.enemies:
        if enemy.kind in effect.kinds:
            full = play.kind_of(enemy).health or 0
            reports.change_health(play, enemy, full if effect.amount is None else effect.amount, why)


@apply.register
def _advance_swarm(effect: effects.AdvanceSwarm, play: DeepRockPlay, dwarf: Piece, why: str) -> None:
    play.then(RaiseThreat(effect.by, why))


@apply.register
def _mission_event(effect: effects.MissionEvent, play: DeepRockPlay, dwarf: Piece, why: str) -> None:
    event = play.mission.event
    play.note(event.name, event.text)
    plan_effects(play, event.effects, dwarf, event.name)


@apply.register
def _spawn_appendages(effect: effects.SpawnAppendages, play: DeepRockPlay, dwarf: Piece, why: str) -> None:
    play.then(*rising_appendages(play, why))


@apply.register
def _appendages_attack(effect: effects.AppendagesAttack, play: DeepRockPlay, dwarf: Piece, why: str) -> None:
    play.then(*(AppendageStrikes(appendage.id) for appendage in play.state.pieces_of(terms.APPENDAGE)))


@apply.register
def _shockwave(effect: effects.Shockwave, play: DeepRockPlay, dwarf: Piece, why: str) -> None:
    survey, caretaker = Survey(play), play.first(terms.CARETAKER)
    for victim in play.dwarves:
        if caretaker and play.gap(caretaker, victim) <= effect.range and not survey.is_sheltered(victim):
            harm_friend(play, victim, Harm(effect.damage), why)


# Dwarves


@apply.register
def _heal(effect: effects.Heal, play: DeepRockPlay, dwarf: Piece, why: str) -> None:
    for patient in _affected(play, dwarf, effect.who):
        reports.change_health(play, patient, effect.amount, why)


@apply.register
def _hurt(effect: effects.Hurt, play: DeepRockPlay, dwarf: Piece, why: str) -> None:
    for victim in _affected(play, dwarf, effect.who):
        if victim.at in play.pod_spaces():
            play.note(f"{why} passes {play.the(victim)} by", "he is in the drop pod")
        else:
            harm_friend(play, victim, Harm(effect.amount, effect.condition), why)


@apply.register
def _rally(effect: effects.Rally, play: DeepRockPlay, dwarf: Piece, why: str) -> None:
    for patient in play.dwarves if effect.who == "everyone" else [dwarf]:
        help_up(play, patient, why)
        for condition in patient.conditions:
            reports.relieve(play, patient, condition, why)


@apply.register
def _ammo(effect: effects.Ammo, play: DeepRockPlay, dwarf: Piece, why: str) -> None:
    changes = {terms.PRIMARY_AMMO: effect.primary, terms.SECONDARY_AMMO: effect.secondary}
    for each in _affected(play, dwarf, effect.who):
        for counter, change in changes.items():
            if change > 0 or each.at not in play.pod_spaces():
                reports.change_counter(play, each, counter, min(change, room_for(play, each, counter)))


@apply.register
def _draw_cards(effect: effects.DrawCards, play: DeepRockPlay, dwarf: Piece, why: str) -> None:
    play.then(*[DrawToHand(dwarf.id, effect.deck)] * effect.count)


@apply.register
def _gain(effect: effects.Gain, play: DeepRockPlay, dwarf: Piece, why: str) -> None:
    reports.change_store(play, effect.mineral, min(0, effect.amount), why)
    for _ in range(effect.amount):
        gain(play, dwarf, effect.mineral)


@apply.register
def _prospect(effect: effects.Prospect, play: DeepRockPlay, dwarf: Piece, why: str) -> None:
    play.then(*[MineralRoll(dwarf.id, why)] * effect.rolls)


@apply.register
def _extra_actions(effect: effects.ExtraActions, play: DeepRockPlay, dwarf: Piece, why: str) -> None:
    if not play.state.turn.ending:
        play.state.turn.actions += effect.count
        play.note(f"{play.name_of(play.active)}'s actions left: {play.state.turn.actions}", why)


@apply.register
def _dash(effect: effects.Dash, play: DeepRockPlay, dwarf: Piece, why: str) -> None:
    play.then(*(FreeMove(runner.id, effect.steps) for runner in _affected(play, dwarf, effect.who)))


@apply.register
def _react(effect: effects.React, play: DeepRockPlay, dwarf: Piece, why: str) -> None:
    if effect.who == "everyone":
        play.then(GunsReact())
    play.then(*(Reaction(shooter.id) for shooter in _affected(play, dwarf, effect.who)))


@apply.register
def _strike(effect: effects.Strike, play: DeepRockPlay, dwarf: Piece, why: str) -> None:
    play.then(CardAttack(dwarf.id, effect.attack, why))


@apply.register
def _drill(effect: effects.Drill, play: DeepRockPlay, dwarf: Piece, why: str) -> None:
    from_afar = effect.where == "anywhere"
    spaces = drillable(Survey(play), dwarf, anywhere=from_afar)
    if spaces and effect.where != "all-around":
        spaces = [play.choose("drill", f"{why}: click the space to drill.", space_options(spaces))]
    drill(play, dwarf, spaces, why, from_afar=from_afar)


@apply.register
def _scan_for_nitra(effect: effects.ScanForNitra, play: DeepRockPlay, dwarf: Piece, why: str) -> None:
    locate(play, terms.GOLD)
    if play.is_tracker and terms.GOLD in play.state.unknown_minerals:
        play.remind("Add 1 Nitra to each wall that holds gold", why)
    for space in map(play.space_of, play.state.pieces_of(terms.GOLD)):
        if play.state.terrain[space] == terms.ROCK:
            reports.bring_in(play, terms.NITRA, space, why)
