"""Activation: Xenos attack if they can and move if they cannot. Fast ones then go again."""

from collections.abc import Hashable, Iterable

from msgspec import Struct

from flareboard.games.zombicide.components import OPEN_PIT
from flareboard.games.zombicide.play import ZombicidePlay, zone_of
from flareboard.games.zombicide.rules.damage import pick_victim, renew_toughness, wound
from flareboard.games.zombicide.rules.upkeep import CheckGoals, Settle
from flareboard.games.zombicide.rules.xenos.heading import Senses, stakes_of
from flareboard.games.zombicide.rules.xenos.mold import spread_mold_of
from flareboard.table import changes
from flareboard.table.events import Event
from flareboard.table.questions import Option
from flareboard.table.state import Piece, Space
from flareboard.table.steps import Step
from flareboard.table.wording import from_to, listed

ONE_BY_ONE = "each"


class ActivateAll(Step[ZombicidePlay], frozen=True):
    def run(self, play: ZombicidePlay) -> None:
        play.then(activation_of(play.xenos()))


class Activation(Step[ZombicidePlay], frozen=True):
    """One Action for each of these Xenos, and then the next for those that have more."""

    xenos: tuple[str, ...]
    action: int = 1
    taunter: str | None = None  # The only Survivor that they heed.

    def run(self, play: ZombicidePlay) -> None:
        present = _still_here(play, self.xenos)
        xenos = [xeno for xeno in present if play.xeno_kind(xeno).actions >= self.action]
        if not xenos or play.is_lost():
            play.then(Settle(), CheckGoals())
            return
        if self.action > 1:
            play.note(f"Action {self.action} for {play.counted(xenos)}")
        renew_toughness(play)
        occupied = {piece.at for piece in _prey(play, self.taunter)}
        attackers = [xeno for xeno in xenos if xeno.at in occupied]
        if play.mission.deaths_lose:
            # The heaviest blows are the hardest to share out, so they are placed first.
            attackers.sort(key=lambda xeno: (zone_of(xeno), -play.xeno_kind(xeno).damage))
        play.then(
            XenoAttacks(_ids(attackers), self.taunter, self.action),
            March(_ids(xeno for xeno in xenos if xeno.at not in occupied), self.taunter),
            Activation(_ids(xenos), self.action + 1, self.taunter),
        )


def activation_of(xenos: Iterable[Piece], taunter: str | None = None) -> Activation:
    return Activation(_ids(xenos), taunter=taunter)


class XenoAttacks(Step[ZombicidePlay], frozen=True):
    """The first of these Xenos attacks; the rest follow."""

    xenos: tuple[str, ...]
    taunter: str | None = None
    action: int = 1

    def run(self, play: ZombicidePlay) -> None:
        xenos = _still_here(play, self.xenos)
        if not xenos or play.is_lost():
            return
        if play.is_tracker:
            self._announce(play, xenos)
            return
        xeno, zone, kind = xenos[0], zone_of(xenos[0]), play.xeno_kind(xenos[0])
        if candidates := [piece for piece in _prey(play, self.taunter) if piece.at == zone]:
            more = sum(other.at == zone for other in xenos[1:])
            prompt = f"{kind.name} attacks in {zone}{f' ({more} more to come)' if more else ''}."
            question = f"{prompt} Who takes {kind.damage} Damage?"
            alike = all(play.xeno_kind(other).damage == kind.damage for other in xenos if other.at == zone)
            victim = pick_victim(play, candidates, kind.damage, kind.breed, question, 1 + more * alike)
            text = f"{kind.name} attacks {play.name_of(victim)}"
            play.tell(Event("attack", text, "same Zone", [xeno.id], [zone, zone]))
            wound(play, victim, kind.damage, kind.name, kind.breed)
        play.then(XenoAttacks(_ids(xenos[1:]), self.taunter, self.action))

    def _announce(self, play: ZombicidePlay, xenos: list[Piece]) -> None:
        """One line for each Zone. The players share the Damage out, one Xeno's to one victim."""
        for zone in dict.fromkeys(map(zone_of, xenos)):
            group = [xeno for xeno in xenos if xeno.at == zone]
            victims = [play.name_of(piece) for piece in _prey(play, self.taunter) if piece.at == zone]
            if not victims:
                continue
            blows = [play.xeno_kind(xeno).damage for xeno in group]
            verb = "attacks" if len(group) == 1 else "attack"
            text = f"{play.counted(group)} in {zone} {verb} {listed(victims, 'or')}: {sum(blows)} Damage"
            if len(victims) > 1 and len(blows) > 1 and max(blows) > 1:
                text += f" ({' + '.join(map(str, blows))})"
            if self.action > 1:
                text = f"Action {self.action}: {text}"
            play.tell(Event("attack", text, "same Zone", list(_ids(group)), [zone, zone], chore=text))


class Way(Struct, frozen=True):
    to: Space
    door: str | None = None  # A closed door that must be destroyed instead.


class March(Step[ZombicidePlay], frozen=True):
    """Every group makes up its mind before any of them moves."""

    xenos: tuple[str, ...]
    taunter: str | None = None

    def run(self, play: ZombicidePlay) -> None:
        groups: dict[Space, list[Piece]] = {}
        for xeno in _still_here(play, self.xenos):
            groups.setdefault(zone_of(xeno), []).append(xeno)
        senses = Senses(play)
        lures = [zone_of(piece) for piece in _prey(play, self.taunter)]
        headings = {
            zone: senses.toward(zone, lures, "taunted") if self.taunter else senses.heading(zone)
            for zone in groups
        }
        # Those in front go first, so that no group walks into one that has yet to leave.
        for zone in sorted(groups, key=lambda zone: (headings[zone].distance, zone)):
            if ways := tuple(Way(step, senses.door_in_the_way(zone, step)) for step in headings[zone].steps):
                play.then(MoveGroup(_ids(groups[zone]), zone, ways, headings[zone].why))
            else:
                verb = "stays" if len(groups[zone]) == 1 else "stay"
                play.note(f"{play.counted(groups[zone])} {verb} in {zone}", headings[zone].why)


class MoveGroup(Step[ZombicidePlay], frozen=True):
    xenos: tuple[str, ...]
    start: Space
    ways: tuple[Way, ...]
    why: str

    def run(self, play: ZombicidePlay) -> None:
        group = [xeno for xeno in _still_here(play, self.xenos) if xeno.at == self.start]
        shares = self._split(play, group)
        why = f"{self.why}; {len(self.ways)} equal routes" if len(self.ways) > 1 else self.why
        for way in self.ways:
            if shares[way.to] and way.door:
                self._break(play, shares[way.to], way.to, way.door, why)
            elif shares[way.to]:
                self._walk(play, shares[way.to], way.to, why)

    def _split(self, play: ZombicidePlay, group: list[Piece]) -> dict[Space, list[Piece]]:
        """Each type divides evenly, Drillers and others together, and the player sends the odd ones."""
        shares: dict[Space, list[Piece]] = {way.to: [] for way in self.ways}
        if len(group) == len(shares) == 1:  # Most of a scattered horde.
            return {self.ways[0].to: group}
        odd: list[Piece] = []
        for breed in dict.fromkeys(play.xeno_kind(xeno).breed for xeno in group):
            alike = [xeno for xeno in group if play.xeno_kind(xeno).breed == breed]
            alike.sort(key=lambda xeno: not play.xeno_kind(xeno).driller)
            for _ in range(len(alike) % len(shares)):
                odd.append(alike.pop(len(alike) // 2))  # The middle one is of the commoner subspecies.
            for xeno, to in zip(alike, self._even_places(play, alike) if alike else (), strict=True):
                shares[to].append(xeno)
        together = self._ask_way(play, odd) if odd else ""
        for xeno in odd:
            shares[self._ask_way(play, [xeno]) if together == ONE_BY_ONE else together].append(xeno)
        return shares

    def _even_places(self, play: ZombicidePlay, alike: list[Piece]) -> list[Space]:
        """Where Xenos of one type go, Drillers first: dealt in turn, unless it matters who is who."""
        zones, each = [way.to for way in self.ways], len(alike) // len(self.ways)
        first, last = play.xeno_kind(alike[0]), play.xeno_kind(alike[-1])
        if first.driller == last.driller:
            return zones * each
        pits = play.zones_with(OPEN_PIT)
        if (not last.spreads_mold and pits.isdisjoint(zones)) or play.is_lost():
            return zones * each
        options = sorted(self._way_options(), key=lambda option: option.id in pits)
        prompt = f"{self.start} splits evenly. Which group takes the {first.name}s first?"
        chosen = play.settle_tie("drillers", prompt, options)
        return [zone for zone in sorted(zones, key=lambda zone: zone != chosen) for _ in range(each)]

    def _way_options(self) -> list[Option]:
        labels = {way.to: f"The door to {way.to}" if way.door else way.to for way in self.ways}
        return [Option(to, label, space=to, path=[self.start, to]) for to, label in labels.items()]

    def _ask_way(self, play: ZombicidePlay, odd: list[Piece]) -> str:
        if play.is_lost():
            return self.ways[0].to
        options = self._way_options()
        if len(odd) > 1:
            options.append(Option(ONE_BY_ONE, "Choose one by one"))
        doors, kinds = {way.to: way.door for way in self.ways}, [play.xeno_kind(xeno) for xeno in odd]

        def stakes(option: Option) -> Hashable:
            return doors[option.id] or stakes_of(play, kinds, option.id)

        prompt = f"{self.start} splits evenly, leaving {play.counted(odd)}. Which way?"
        return play.settle_tie("split", prompt, options, odd[0].id, stakes)

    def _walk(self, play: ZombicidePlay, xenos: list[Piece], to: Space, why: str) -> None:
        names = play.counted(xenos)
        text = f"{names} {'moves' if len(xenos) == 1 else 'move'} to {to}"
        changes.move(play, xenos, [self.start, to], text, why, from_to(names, self.start, to))
        spread_mold_of(play, xenos, to)

    def _break(self, play: ZombicidePlay, xenos: list[Piece], to: Space, door: str, why: str) -> None:
        play.state.doors[door] = "destroyed"
        text = f"{play.counted(xenos)} {'destroys' if len(xenos) == 1 else 'destroy'} the door to {to}"
        chore = f"The door between {self.start} and {to} is destroyed"
        play.tell(Event("attack", text, why, list(_ids(xenos)), [self.start, to], chore=chore))
        play.animate_as("melee")


def _ids(pieces: Iterable[Piece]) -> tuple[str, ...]:
    return tuple(piece.id for piece in pieces)


def _still_here(play: ZombicidePlay, ids: tuple[str, ...]) -> list[Piece]:
    return [play.state.pieces[piece_id] for piece_id in ids if piece_id in play.state.pieces]


def _prey(play: ZombicidePlay, taunter: str | None) -> list[Piece]:
    return [piece for piece in play.survivors() if piece.id == taunter] if taunter else play.prey()
