"""Putting Xenos on the board, what happens when the box runs out, and who gets a shot at them."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from flareboard.games.zombicide.components import ACTIVE_MOLD, OPEN_PIT, Ambush, Emerge
from flareboard.games.zombicide.play import ZombicidePlay, zone_of
from flareboard.games.zombicide.rules import weapons
from flareboard.games.zombicide.rules.skills import seen_by, skills_of
from flareboard.games.zombicide.rules.strike import RISKS_FRIENDLY_FIRE, Strike
from flareboard.games.zombicide.rules.upkeep import Settle
from flareboard.games.zombicide.rules.xenos.activation import activation_of
from flareboard.games.zombicide.rules.xenos.heading import stakes_of
from flareboard.games.zombicide.rules.xenos.mold import SpreadMold, active_spawns, dig_pit
from flareboard.table import changes
from flareboard.table.mission_rules import ELITE
from flareboard.table.questions import Option, space_options
from flareboard.table.state import Piece, Space
from flareboard.table.steps import Step
from flareboard.table.wording import counted, listed

HOLD_FIRE = "hold"


def emerging_zones(play: ZombicidePlay, xeno: str) -> tuple[Space, ...]:
    """Where a Mold or Pit card brings this kind out."""
    return tuple(sorted(play.zones_with(OPEN_PIT if play.box.xenos[xeno].driller else ACTIVE_MOLD)))


def emerge(play: ZombicidePlay, effect: Emerge | Ambush, why: str) -> None:
    if zones := emerging_zones(play, effect.xeno):
        play.then(Arrive(effect.xeno, effect.number, zones, why))
    else:
        play.note("Nothing emerges", "no Active Mold or Open Pit for it")


class Arrive(Step[ZombicidePlay], frozen=True):
    """So many Xenos in each of these Zones, as far as the miniatures go."""

    xeno: str
    number: int
    zones: tuple[Space, ...]
    why: str = ""
    same_card: bool = False  # They follow from a card that has already brought others.

    def run(self, play: ZombicidePlay) -> None:
        if not self.same_card:
            play.state.reacted = []
        kind = play.box.xenos[self.xeno]
        wanted = self.number * len(self.zones)
        in_play = len(play.state.pieces_of(self.xeno))
        left = wanted if kind.count is None else max(0, min(wanted, kind.count - in_play))
        short = left < wanted
        reached: list[Space] = []
        while left and (waiting := [zone for zone in self.zones if zone not in reached]):
            zone = self._ask_zone(play, waiting, left) if short else waiting[0]
            placed = [play.place(self.xeno, zone) for _ in range(min(self.number, left))]
            left -= len(placed)
            reached.append(zone)
            text = f"{play.counted(placed)} in {zone}"
            changes.spawn(play, placed, text, self.why, f"Place {text}")
            if kind.breed == "abomination":
                play.mark_moment("abomination")
        if kind.spreads_mold:
            play.then(*(SpreadMold(zone) for zone in reached))
        if reached:
            alert = [piece for piece in play.survivors() if skills_of(play, piece).has("combat-reflexes")]
            play.then(*(Reflexes(survivor.id, tuple(reached)) for survivor in alert))
        if short and kind.breed != "abomination":
            play.then(Shortage(self.xeno))

    def _ask_zone(self, play: ZombicidePlay, waiting: list[Space], left: int) -> Space:
        kind, options = play.box.xenos[self.xeno], space_options(waiting)
        prompt = f"The box has only {counted(left, kind.name)} left. Which Zone is next?"
        return play.settle_tie("summon", prompt, options, stakes=lambda to: stakes_of(play, [kind], to.id))


class Shortage(Step[ZombicidePlay], frozen=True):
    xeno: str

    def run(self, play: ZombicidePlay) -> None:
        name = play.box.xenos[self.xeno].name
        play.warn(f"The box is out of {name}s", "so the Abominations stir", about=self.xeno)
        for abomination in play.xenos_of("abomination"):
            if play.xeno_kind(abomination).driller:
                dig_pit(play, zone_of(abomination))
        others = [xeno for xeno in play.xenos_of("abomination") if not play.xeno_kind(xeno).driller]
        play.then(activation_of(others), SummonDriller())


class SummonDriller(Step[ZombicidePlay], frozen=True):
    def run(self, play: ZombicidePlay) -> None:
        kinds = (key for key, kind in play.box.xenos.items() if kind.driller and kind.breed == "abomination")
        kind = next((key for key in kinds if key != ELITE and play.in_stock(key)), None)
        zones = sorted({zone_of(spawn) for spawn in active_spawns(play)})
        if kind and zones:
            prompt = f"Which Spawn Zone gets the {play.box.xenos[kind].name}?"
            zone = play.settle_tie("summon", prompt, space_options(zones))
            play.then(Arrive(kind, 1, (zone,), "out of miniatures", same_card=True))


class Reflexes(Step[ZombicidePlay], frozen=True):
    """Combat reflexes: one free attack on Xenos that have just appeared."""

    survivor: str
    zones: tuple[Space, ...]

    def run(self, play: ZombicidePlay) -> None:
        survivor = play.piece(self.survivor)
        if play.is_tracker:
            self._remind(play, survivor)
            return
        strikes = list(reflex_strikes(play, survivor, self.zones)) if survivor in play.survivors() else []
        if not strikes or survivor.id in play.state.reacted:
            return
        options = [option for option, _ in strikes]
        prompt = f"Combat reflexes: {play.name_of(survivor)} may attack the new arrivals."
        answer = play.choose("reflexes", prompt, [*options, Option(HOLD_FIRE, "Hold fire")])
        for option, strike in strikes:
            if option.id == answer:
                play.state.reacted.append(survivor.id)
                play.then(strike, Settle())

    def _remind(self, play: ZombicidePlay, survivor: Piece) -> None:
        """Not of a Skill that only our stand-in for the Survivor has."""
        lent = [play.box.scientists[scientist.kind].skill for scientist in play.led_by(survivor)]
        is_lent = any(play.box.skills[skill].effect == "combat-reflexes" for skill in lent)
        if survivor.at is None or not (is_lent or play.kind_of(survivor).source != "stand-in"):
            return
        if seen := [zone for zone in self.zones if zone in seen_by(play, survivor)]:
            play.remind(f"{play.name_of(survivor)} may attack {listed(seen, 'or')} at once (Combat reflexes)")


def reflex_strikes(
    play: ZombicidePlay, survivor: Piece, zones: Sequence[Space]
) -> Iterator[tuple[Option, Strike]]:
    for armament in weapons.in_hand(play, survivor):
        in_range = [] if weapons.why_unusable(play, armament) else weapons.zones_in_range(play, armament)
        for zone in filter(play.xenos, zones):
            if zone in in_range and not weapons.is_hellfire_outdoors(play, armament, zone):
                yield from _ways_to_strike(play, armament, zone)


def _ways_to_strike(
    play: ZombicidePlay, armament: weapons.Armament, zone: Space
) -> Iterator[tuple[Option, Strike]]:
    """Concentrating and firing one gun of two are offered only where they could help."""
    survivor, blast = armament.bearer, armament.is_blast
    endangered = play.people(zone) if blast else weapons.in_line_of_fire(play, armament, zone)
    if armament.id == weapons.SINGLY and not endangered:
        return
    name = f"One {armament.name}" if armament.id == weapons.SINGLY else armament.name
    hint = RISKS_FRIENDLY_FIRE if endangered else ""
    label, key = f"{name} at {zone}", f"{armament.id} {zone}"
    plain = Option(f"{key} plain", label, hint, armament.art, zone, is_risky=bool(endangered))
    yield plain, Strike(survivor.id, armament.id, zone)
    targets = weapons.targets_in(play, zone, zone_of(survivor))
    if not blast and any(target.toughness > armament.damage for target in targets):
        focused = replace(plain, id=f"{key} concentrated", label=f"{label}, concentrated")
        yield focused, Strike(survivor.id, armament.id, zone, concentrated=True)
