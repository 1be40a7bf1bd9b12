"""Minerals and pickups: taking, carrying, dropping and delivering them."""

from flareboard.games.deep_rock import terms
from flareboard.games.deep_rock.play import DeepRockPlay
from flareboard.games.deep_rock.rules import reports
from flareboard.games.deep_rock.rules.arsenal import room_for
from flareboard.games.deep_rock.rules.deposits import identify_deposit
from flareboard.games.deep_rock.rules.spawning import closest_anywhere
from flareboard.games.deep_rock.rules.survey import Survey
from flareboard.games.deep_rock.rules.swarm import RaiseThreat
from flareboard.games.deep_rock.rules.wounds import DrawToHand
from flareboard.table import changes
from flareboard.table.roll_results import Reading
from flareboard.table.state import Piece, Space
from flareboard.table.steps import Step
from flareboard.table.triggers import set_off


def must_be_carried(play: DeepRockPlay, item: str) -> bool:
    by_hand = item == terms.AQUARQ or (play.mission.carry_to_mine_head and item != terms.DATA_RACK)
    return by_hand and play.first(terms.MINE_HEAD) is not None


def carried(play: DeepRockPlay, dwarf: Piece) -> dict[str, int]:
    """What a Dwarf has yet to deliver to the mine head."""
    return {item: count for item, count in dwarf.counters.items() if count and item in play.box.tracks}


def can_hold(collector: Piece, item: str) -> bool:
    return collector.kind != terms.BOSCO and not (item == terms.AQUARQ and collector.counters.get(item))


def drop(play: DeepRockPlay, item: str, near: Space, why: str) -> None:
    """Leave a mineral on the nearest floor."""
    survey = Survey(play)
    reports.bring_in(play, item, next(iter(closest_anywhere(survey, near, survey.is_footing)), near), why)


def gain(play: DeepRockPlay, collector: Piece, item: str) -> None:
    if not can_hold(collector, item):
        why = "Bosco carries nothing" if collector.kind == terms.BOSCO else "one Aquarq at a time"
        drop(play, item, play.space_of(collector), why)
    elif must_be_carried(play, item):
        reports.change_counter(play, collector, item, 1)
    else:
        reports.change_store(play, item, 1)


def take_token(play: DeepRockPlay, collector: Piece, token: Piece, verb: str = "takes") -> None:
    identify_deposit(play, token)
    kind = play.box.tokens[token.kind]
    reports.take_off(play, token, f"{play.name_of(collector)} {verb} {play.the(token)} on {token.at}")
    if token.kind == terms.UNKNOWN_DEPOSIT:
        play.remind("Add that mineral to the store", "click its count")
    for item in [token.kind] * kind.stored + [terms.GOLD] * kind.gold:
        gain(play, collector, item)
    if kind.heals and collector.kind == terms.BOSCO:
        _leave_health(play, kind.heals, play.space_of(token))
    elif kind.heals:
        reports.change_health(play, collector, kind.heals, kind.name)
    if kind.refills:
        reports.change_counter(play, collector, kind.refills, 1)
    play.then(*[MineralRoll(collector.id, kind.name)] * kind.mineral_rolls)
    if kind.draws:
        play.then(DrawToHand(collector.id, kind.draws))
    if kind.swarm:
        play.then(RaiseThreat(kind.swarm, f"{play.the(token)} was taken"))
    set_off(play, "take", collector if play.is_dwarf(collector) else play.acting, token.at, token.kind)


def _leave_health(play: DeepRockPlay, amount: int, space: Space) -> None:
    if terms.LOOSE_HEALTH in play.box.tokens:  # An older save's box lacks the token.
        heap = [play.put(terms.LOOSE_HEALTH, space) for _ in range(amount)]
        changes.spawn(play, heap, f"{amount} health is left on {space}", "Bosco carries nothing")


def takings(survey: Survey, dwarf: Piece, space: Space) -> list[Piece]:
    """The tokens that a Dwarf picks up by stepping on a space."""
    play, found = survey.play, []
    for token in survey.tokens_on(space):
        kind = play.box.tokens.get(token.kind)
        if kind is None or kind.taken_by != "stepping" or not can_hold(dwarf, token.kind):
            continue
        is_wasted = token.kind == terms.LOOSE_HEALTH and dwarf.health == play.kind_of(dwarf).health
        if not is_wasted and (not kind.refills or room_for(play, dwarf, kind.refills)):
            found.append(token)
    return found


class Gather(Step[DeepRockPlay], frozen=True):
    """A Dwarf has stepped on a space."""

    dwarf: str
    space: Space

    def run(self, play: DeepRockPlay) -> None:
        dwarf = play.piece(self.dwarf)
        while tokens := takings(Survey(play), dwarf, self.space):
            take_token(play, dwarf, tokens[0])
        if Survey(play).has(self.space, terms.MINE_HEAD):
            for item, count in carried(play, dwarf).items():
                del dwarf.counters[item]
                reports.change_store(play, item, count, f"delivered by {play.the(dwarf)}")


class MineralRoll(Step[DeepRockPlay], frozen=True):
    collector: str
    why: str
    falls_on: Space | None = None

    def run(self, play: DeepRockPlay) -> None:
        collector = play.piece(self.collector)
        headline = f"{play.name_of(collector)}'s mineral roll ({self.why})"
        reading = Reading(headline, roller=collector.id, source=collector.at)
        (face,) = play.roll([terms.MINERAL_DIE], f"Mineral roll ({self.why})", reading)
        if face not in play.box.tokens:
            return
        if self.falls_on:
            drop(play, face, self.falls_on, "it falls to the floor")
        else:
            gain(play, collector, face)
