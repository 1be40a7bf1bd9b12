"""Creatures activate kind by kind. Each attacks if it can, and otherwise moves."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from itertools import chain

from flareboard.board.hex_routes import Route
from flareboard.board.hexes import direction_toward, distance, reading_order
from flareboard.games.deep_rock import terms
from flareboard.games.deep_rock.play import DeepRockPlay
from flareboard.games.deep_rock.rules import hunting
from flareboard.games.deep_rock.rules.aftermath import Hatch
from flareboard.games.deep_rock.rules.bites import bite, is_disabled, shakes_it_off
from flareboard.games.deep_rock.rules.caves import clear
from flareboard.games.deep_rock.rules.guns import FriendlyGunFires, sentries_covering
from flareboard.games.deep_rock.rules.movement import cleared_by, creature_can_end, creature_network
from flareboard.games.deep_rock.rules.outcome import Settle
from flareboard.games.deep_rock.rules.reports import take_off, travel
from flareboard.games.deep_rock.rules.spawning import Emerge
from flareboard.games.deep_rock.rules.survey import Survey
from flareboard.games.deep_rock.rules.traps import OfferDetonation, SpringMine, blast_area, offers_to_detonate
from flareboard.table.mission_rules import ELITE
from flareboard.table.questions import Option
from flareboard.table.state import Piece, Space
from flareboard.table.steps import AnyStep, Step


class ActivateCreatures(Step[DeepRockPlay], frozen=True):
    kinds: tuple[str, ...] = ()  # None listed means all.

    def run(self, play: DeepRockPlay) -> None:
        if play.is_tracker:  # It may not have been told that a turn has passed since the guns last fired.
            play.state.turn.guns_fired = []
        cards = play.box.creatures
        kinds = [kind for kind in self.kinds or cards if cards[kind].behaviour != "waits"]
        if self.kinds and play.mission.elite and play.mission.elite.kind in kinds:
            kinds.append(ELITE)
        kinds.sort(key=lambda kind: cards[kind].number)
        play.then(*offers_to_detonate(play), *map(ActivateKind, kinds), Settle())


class ActivateKind(Step[DeepRockPlay], frozen=True):
    kind: str

    def run(self, play: DeepRockPlay) -> None:
        if play.first(self.kind):
            creatures = hunting.activation_order(Survey(play), self.kind)
            play.then(*(ActivateCreature(creature.id) for creature in creatures))


class ActivateCreature(Step[DeepRockPlay], frozen=True):
    creature: str

    def run(self, play: DeepRockPlay) -> None:
        creature = play.piece(self.creature)
        behaviour = play.box.creatures[creature.kind].behaviour
        if behaviour == "guards" and play.is_hostile(creature):
            return
        if shakes_it_off(play, creature):
            return
        survey = Survey(play)
        if behaviour == "guards":
            play.then(FriendlyGunFires(creature.id))
        elif sentries := sentries_covering(survey, creature, play.space_of(creature)):
            play.then(*(FriendlyGunFires(gun.id, creature.id) for gun in sentries), self)
        elif behaviour == "breeds":
            play.then(Hatch(creature.kind, play.space_of(creature)))
        elif behaviour == "wards":
            _seek_company(survey, creature)
        elif not _attack(survey, creature):
            _hunt(survey, creature)


def _attack(survey: Survey, creature: Piece) -> bool:
    """Attack if there is a target in range and sight, and say whether there was."""
    if victim := hunting.victim_of(survey, creature):
        bite(survey.play, creature, victim, f"in range and sight, {survey.play.gap(creature, victim)} away")
    return victim is not None


def _hunt(survey: Survey, creature: Piece) -> None:
    play, card = survey.play, survey.play.box.creatures[creature.kind]
    arrived = partial(hunting.could_attack_from, survey, creature)
    moved = card.move and _close_in(survey, creature, hunting.targets(survey, creature), arrived, card.move)
    if moved and card.movement == "tramples":
        play.then(AttackOnArrival(creature.id))
    elif card.move and not moved:
        play.note(f"{card.name} stays on {creature.at}", hunting.why_it_stays(survey, creature))


def _flock_of(play: DeepRockPlay, warden: Piece) -> list[Piece]:
    cards = play.box.creatures
    return [other for other in play.enemies if other is not warden and not cards[other.kind].rival]


def _has_company(play: DeepRockPlay, warden: Piece) -> bool:
    aura = play.box.creatures[warden.kind].range
    near = {space for part in play.footprint(warden) for space in play.grid.within(part, aura)}
    return any(not near.isdisjoint(play.footprint(other)) for other in _flock_of(play, warden))


def _seek_company(survey: Survey, warden: Piece) -> None:
    play, aura = survey.play, survey.play.box.creatures[warden.kind].range

    def arrived(quarry: Piece, space: Space) -> bool:
        return any(distance(space, part) <= aura for part in play.footprint(quarry))

    if not _has_company(play, warden):
        flock = sorted(_flock_of(play, warden), key=lambda other: reading_order(play.space_of(other)))
        _close_in(survey, warden, flock, arrived, play.box.creatures[warden.kind].move)
        play.then(CallGrunt(warden.id))


class CallGrunt(Step[DeepRockPlay], frozen=True):
    warden: str

    def run(self, play: DeepRockPlay) -> None:
        warden = play.piece(self.warden)
        if not _has_company(play, warden):
            play.then(Emerge(terms.GRUNT, play.space_of(warden), "called by the lonely Warden", beside=True))


class AttackOnArrival(Step[DeepRockPlay], frozen=True):
    creature: str

    def run(self, play: DeepRockPlay) -> None:
        creature = play.piece(self.creature)
        if not is_disabled(creature):
            _attack(Survey(play), creature)


class PressOn(Step[DeepRockPlay], frozen=True):
    """The rest of a move that has turned up a cave, planned anew over what the cave holds."""

    creature: str
    steps: int

    def run(self, play: DeepRockPlay) -> None:
        survey, creature = Survey(play), play.piece(self.creature)
        if not is_disabled(creature) and not hunting.victim_of(survey, creature):
            arrived = partial(hunting.could_attack_from, survey, creature)
            _close_in(survey, creature, hunting.targets(survey, creature), arrived, self.steps)


def _close_in(
    survey: Survey,
    creature: Piece,
    candidates: list[Piece],
    arrived: Callable[[Piece, Space], bool],
    steps: int,
) -> bool:
    """Head for the nearest candidate, and say whether the creature moved."""
    net = creature_network(survey, creature)
    quarry = hunting.nearest_by_route(survey, creature, candidates, net)
    if quarry is None:
        return False
    routes = hunting.approaches(
        survey, creature, quarry, net, lambda space: arrived(quarry.piece, space), steps
    )
    if routes:
        toward, why = survey.play.the(quarry.piece), f"nearest, {quarry.steps} away"
        route = _pick_route(survey, creature, quarry, routes)
        Prowl(creature.id, route, toward, why).advance(survey, creature)
    return bool(routes)


def _pick_route(survey: Survey, creature: Piece, quarry: hunting.Quarry, routes: list[Route]) -> Route:
    play, ends = survey.play, [route[-1] for route in routes]
    options = {}
    for route in routes:
        label = route[-1] if ends.count(route[-1]) == 1 else f"{route[-1]} by {', '.join(route[1:-1])}"
        options[" ".join(route)] = Option(" ".join(route), label, space=route[-1], path=list(route))
    prompt = f"{play.name_of(creature)} on {creature.at} heads for {play.the(quarry.piece)}. Which way?"

    def stakes(option: Option) -> Hashable:
        route = tuple(option.path)
        prowl = Prowl(creature.id, route, "", "")
        fire = (prowl.interruptions(survey, creature, route[:count]) for count in range(2, len(route) + 1))
        tramples = play.box.creatures[creature.kind].movement == "tramples"
        return (
            hunting.within_reach_from(survey, creature, route[-1]),
            _unearthed(survey, cleared_by(survey, creature, route)),
            frozenset(chain.from_iterable(fire)),
            frozenset(survey.spaces_of(terms.GRUNT) if tramples else ()).intersection(route),
        )

    # Through rock every way leaves another tunnel, so one is offered for each thing at stake.
    merges = play.state.settings.settles_minor_ties and play.creature(creature).movement == "tunnels"
    ways = list(options.values())
    way = play.settle_tie("route", prompt, ways, creature.id, stakes, result=stakes if merges else None)
    return tuple(way.split())


def _unearthed(survey: Survey, dug: Sequence[Space]) -> Hashable:
    """What digging there lays bare: whatever lies in the rock, and the face-down caves beside it."""
    play = survey.play
    touched = {*dug, *play.grid.around(dug)}
    caves = (cave for cave in play.state.segments if cave.hidden and touched.intersection(cave.spaces))
    return frozenset(filter(survey.tokens_on, dug)), frozenset(min(cave.spaces) for cave in caves)


def _is_through(survey: Survey, creature: Piece, dug: Sequence[Space]) -> bool:
    """Whether it has come out of the rock: into the open, or with a Dwarf in its line of fire."""
    play = survey.play
    at, reach = play.space_of(creature), play.creature(creature).range
    return at not in dug or any(
        survey.in_line_of_fire(at, dwarf.at, reach) for dwarf in play.dwarves if dwarf.at
    )


class Prowl(Step[DeepRockPlay], frozen=True):
    """A creature's move, or what is left of it after a mine, a charge or the sentry gun broke in."""

    creature: str
    route: Route
    toward: str
    why: str

    def run(self, play: DeepRockPlay) -> None:
        survey, creature = Survey(play), play.piece(self.creature)
        on_course = creature.at == self.route[0] and not is_disabled(creature)
        if on_course and creature_can_end(survey, creature, self.route):
            self.advance(survey, creature)

    def advance(self, survey: Survey, creature: Piece) -> None:
        play, movement = survey.play, survey.play.box.creatures[creature.kind].movement
        leg, interruptions = self._first_leg(survey, creature)
        cleared = cleared_by(survey, creature, leg)
        for grunt in survey.pieces_of(terms.GRUNT) if movement == "tramples" else ():
            if grunt.at in leg:
                take_off(play, grunt, "Grunt is trampled", f"in the way of {play.the(creature)}")
        verb = "moves" if movement == "tunnels" and not cleared else movement
        text = f"{play.name_of(creature)} {verb} {len(leg) - 1} toward {self.toward}"
        travel(play, creature, leg, text, self.why)
        if creature.facing is not None:
            creature.facing = direction_toward(leg[-2], leg[-1])
        move = play.events[-1]
        clear(play, cleared, f"dug by {play.the(creature)}", by_team=False)
        if movement == "tunnels" and cleared and _is_through(Survey(play), creature, cleared):
            move.moment = "nemesis"
        ahead = self.route[len(leg) :]
        at_a_cave = bool(ahead) and survey.terrain[ahead[0]] == terms.HIDDEN
        play.then(*([Settle()] if cleared or at_a_cave else []), *interruptions)
        if at_a_cave:
            play.then(PressOn(creature.id, len(ahead)))
        elif ahead:
            play.then(Prowl(creature.id, self.route[len(leg) - 1 :], self.toward, self.why))

    def _first_leg(self, survey: Survey, creature: Piece) -> tuple[Route, list[AnyStep]]:
        """The route as far as the first space where something breaks in, or a face-down cave is next."""
        interruptions: list[AnyStep] = []
        for count in range(2, len(self.route) + 1):
            leg = self.route[:count]
            if survey.terrain[leg[-1]] == terms.HIDDEN:
                return leg[:-1], interruptions
            found = self.interruptions(survey, creature, leg)
            interruptions += [step for step in found if step not in interruptions]
            if interruptions and creature_can_end(survey, creature, leg):
                return leg, interruptions
        return self.route, interruptions

    def interruptions(self, survey: Survey, creature: Piece, leg: Route) -> list[AnyStep]:
        play, (last, space) = survey.play, leg[-2:]
        steps: list[AnyStep] = []
        movement = play.box.creatures[creature.kind].movement
        if movement != "flies":
            mines = [mine for mine in survey.pieces_of(terms.PROXIMITY_MINE) if mine.at == space]
            steps += [SpringMine(mine.id, creature.id, last) for mine in mines]
        steps += [FriendlyGunFires(gun.id, creature.id) for gun in sentries_covering(survey, creature, space)]
        for charge in survey.pieces_of(terms.SATCHEL_CHARGE):
            area = blast_area(play, charge)
            # One that stops in the area can wait for the team's turn, unless it attacks as it arrives.
            is_urgent = self.route[-1] not in area or movement == "tramples"
            if space in area and last not in area and is_urgent:
                steps.append(OfferDetonation(charge.id, creature.id))
        return steps
