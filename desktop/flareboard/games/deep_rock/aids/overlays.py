"""What the window draws over the board, as plain functions of a survey."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from flareboard.board.hex_routes import Route
from flareboard.games.deep_rock import terms
from flareboard.games.deep_rock.play import DeepRockPlay
from flareboard.games.deep_rock.rules.arsenal import guns, is_loaded
from flareboard.games.deep_rock.rules.attacks import is_exposed_to
from flareboard.games.deep_rock.rules.guns import sentry_attack
from flareboard.games.deep_rock.rules.sabotage import HACKING_RANGE, rising_appendages
from flareboard.games.deep_rock.rules.survey import OPEN_GROUND, SOLID, Survey
from flareboard.games.deep_rock.rules.traps import blast_area
from flareboard.games.deep_rock.rulings import APPENDAGE_SIGHT
from flareboard.table.foresight import Foresight
from flareboard.table.state import Piece, Space

ZONE_TOKENS = (terms.SHIELD, terms.FLARE, terms.INHIBITOR_FIELD)
WEAKNESS_SHOWN_WITHIN = 4


def attack_range(play: DeepRockPlay, piece: Piece) -> int:
    """How far a piece can attack or have effect. For a Dwarf, that is his longest loaded weapon."""
    if piece.kind in play.box.creatures:
        return play.box.creatures[piece.kind].range
    if piece.kind in play.box.dwarves:
        return max((gun.attack.range for gun in guns(play, piece) if is_loaded(piece, gun)), default=1)
    if piece.kind == terms.SENTRY_GUN:
        return sentry_attack(play).range
    if piece.kind == terms.POWER_STATION and terms.HACKED not in piece.conditions:
        return HACKING_RANGE
    return int(piece.kind in ZONE_TOKENS)


def range_area(survey: Survey, piece: Piece) -> list[Space]:
    """Every space within a piece's range, whether it can see there or not."""
    play, parts = survey.play, survey.play.footprint(piece)
    if piece.kind == terms.SATCHEL_CHARGE:
        return list(blast_area(play, piece))
    near = (space for part in parts for space in survey.grid.within(part, attack_range(play, piece)))
    return [space for space in dict.fromkeys(near) if space not in parts]


def needs_sight(play: DeepRockPlay, piece: Piece) -> bool:
    """Attacks do. A token's area and a Warden's shield do not."""
    if piece.kind == terms.APPENDAGE:
        return play.follows(APPENDAGE_SIGHT, "needed")
    creature = play.box.creatures.get(piece.kind)
    return play.kind_of(piece).side != "token" and not (creature and creature.ward)


def threat_area(survey: Survey, piece: Piece, ignoring: Piece | None = None) -> list[Space]:
    """The open spaces that a piece could hit, shield or light from where it stands."""
    play = survey.play
    spaces = [space for space in range_area(survey, piece) if survey.terrain[space] not in SOLID]
    if not needs_sight(play, piece):
        return spaces
    reach, parts = attack_range(play, piece), play.footprint(piece)
    return [
        space
        for space in spaces
        if any(survey.in_line_of_fire(part, space, reach, ignoring) for part in parts)
    ]


def weak_area(survey: Survey, creature: Piece) -> list[Space]:
    """The open spaces from which an attack meets none of a creature's resistance."""
    play = survey.play
    if not play.is_hostile(creature):
        return []
    near = survey.grid.within(play.space_of(creature), WEAKNESS_SHOWN_WITHIN)
    others = [space for space in near if space not in play.footprint(creature)]
    return [s for s in others if survey.terrain[s] not in SOLID and is_exposed_to(play, creature, s)]


def flown_over(survey: Survey, routes: Iterable[Route]) -> list[Space]:
    """The pits, stalagmites and figures that these routes cross."""
    crossed = {space for route in routes for space in route[1:-1]}
    return sorted(s for s in crossed if survey.terrain[s] != terms.FLOOR or s in survey.figures)


class StrikeMap(NamedTuple):
    strikes: Counter[Space]  # How many appendages could strike the active Dwarf there.
    unrisen: list[Space]  # Where those stand that are counted, but have yet to rise.


def strike_map(play: DeepRockPlay) -> StrikeMap:
    """With every appendage up, since they block each other's sight."""
    future = Foresight(play)
    future.run(*rising_appendages(play, ""))
    survey = Survey(future.play)
    dwarf = survey.play.active if play.state.team else None
    appendages = survey.pieces_of(terms.APPENDAGE)
    closed = survey.pod_spaces | survey.shield_zone
    closed |= {space for space, figure in survey.figures.items() if play.box.miniatures[figure.kind].rival}
    covered = (space for each in appendages for space in threat_area(survey, each, ignoring=dwarf))
    return StrikeMap(
        Counter(space for space in covered if survey.terrain[space] in OPEN_GROUND and space not in closed),
        [play.space_of(each) for each in appendages if each.id not in play.state.pieces],
    )
