"""The cave's miniatures and tokens."""

from collections import defaultdict

from msgspec.structs import replace

from flareboard.board.hexes import hex_of
from flareboard.games.deep_rock import terms
from flareboard.games.deep_rock.play import DeepRockPlay
from flareboard.table.state import Piece, Space
from flareboard.ui.games.deep_rock.geometry import middle_of
from flareboard.ui.games.deep_rock.terrain import BUILT_IN_FLOOR
from flareboard.ui.model.layout import Layout
from flareboard.ui.model.marks import Area, Halo, Mark
from flareboard.ui.model.mission_sprites import with_mission_rules
from flareboard.ui.model.sprites import Sprite

CLASS_COLOURS = {"scout": "#57a8ff", "gunner": "#6fd06a", "engineer": "#f0b0ff", "driller": "#ffd24d"}
OTHER_COLOUR = "#5fd4c4"
BADGES = (terms.STUNNED, terms.WEBBED, terms.FROZEN, terms.KNOCKED_OVER)
_FLOOR_TOKENS = (terms.EXIT, terms.PLATFORM, terms.FLAME)  # They fill their space, under everything else.
_PEEP = 14
_FIGURE_SIZES = {3: 170}  # By the spaces covered.
_LARGE_SIZES = {1: 118, 2: 104, 3: 196}
_TOUGH = 5  # Health
_SHARED_SPOTS = ((-22, -14), (24, -8), (0, 24), (-28, 18), (28, 22))  # Tokens that share a space.
_CORNER_SPOTS = ((34, 26), (-34, 26), (36, -22), (0, 44), (0, -44))  # Tokens under a figure peep out.


def cave_sprites(play: DeepRockPlay, layout: Layout) -> list[Sprite]:
    sprites = []
    loose: dict[Space, dict[str, list[Piece]]] = defaultdict(lambda: defaultdict(list))
    occupied: set[Space] = set()
    for piece in play.state.pieces.values():
        if piece.at is None or piece.kind in BUILT_IN_FLOOR or _under_the_caretaker(play, piece):
            continue
        miniature = play.box.miniatures[piece.kind]
        if miniature.stands or miniature.rival or piece.kind in (*_FLOOR_TOKENS, terms.DATA_RACK):
            sprites.append(_figure(play, piece))
            occupied.update(play.footprint(piece) if miniature.stands else ())
        else:
            loose[piece.at][piece.kind].append(piece)
    covered = {piece.id for piece in play.state.pieces_of(terms.EXIT) if piece.at in occupied}
    sprites = [_peeping_out(sprite) if sprite.id in covered else sprite for sprite in sprites]
    for space, heaps in loose.items():
        sprites += _tokens(play, list(heaps.values()), layout, under_figure=space in occupied)
    return with_mission_rules(play, play.mission.goals, sprites)


def _peeping_out(sprite: Sprite) -> Sprite:
    """So that an exit's number shows from under the figure on it."""
    return replace(sprite, x=sprite.x + _PEEP, y=sprite.y - _PEEP)


def badges_of(play: DeepRockPlay, piece: Piece) -> tuple[str, ...]:
    if not play.is_conscious(piece):
        return ("unconscious",)
    return tuple(condition for condition in piece.conditions if condition in BADGES)


def _under_the_caretaker(play: DeepRockPlay, piece: Piece) -> bool:
    return piece.kind == terms.DATA_RACK and play.caretaker_mode != "absent"


def _is_large(play: DeepRockPlay, piece: Piece) -> bool:
    """A tough creature overhangs its spaces, unless it is rooted to one."""
    if (creature := play.box.creatures.get(piece.kind)) is None:
        return False
    return (creature.health or 0) >= _TOUGH and (creature.move > 0 or creature.footprint != "single")


def _size_of(play: DeepRockPlay, piece: Piece) -> float:
    sizes = _LARGE_SIZES if _is_large(play, piece) else _FIGURE_SIZES
    return 96 if piece.kind == terms.DATA_RACK else sizes.get(len(play.footprint(piece)), 90)


def selection_mark(play: DeepRockPlay, piece: Piece) -> Mark:
    """The rim of its spaces would cut across a large figure, unless it is a long one."""
    spaces = play.footprint(piece)
    if _is_large(play, piece) and len(spaces) != 2:
        return Halo(spaces, _size_of(play, piece))
    return Area(spaces, "choice", "strong")


def _figure(play: DeepRockPlay, piece: Piece) -> Sprite:
    kind, spaces = play.kind_of(piece), play.footprint(piece)
    middle = middle_of(map(hex_of, spaces))
    most = kind.health or 0
    hacked_turret = kind.side == "enemy" and not play.is_hostile(piece)
    has_front = piece.facing is not None and piece.kind in play.box.creatures and len(spaces) < 3
    return Sprite(
        piece.id,
        play.art_of(piece),
        middle.x(),
        middle.y(),
        size=_size_of(play, piece),
        pieces=(piece.id,),
        space=piece.at,
        side="ally" if hacked_turret else kind.side,
        colour=CLASS_COLOURS.get(piece.kind, ""),
        health=(piece.health, most) if piece.health is not None and most > 1 else None,
        badges=badges_of(play, piece),
        number=str(piece.counters.get(terms.NUMBER, "")),
        facing=60 * (piece.facing or 0) if has_front else None,
        stretch=2 if len(spaces) == 2 else 1,
        lying=play.is_dwarf(piece) and not play.is_standing(piece),
        faded=not play.is_conscious(piece),
        active=piece.id == play.state.turn.dwarf,
        layer=-1 if piece.kind in _FLOOR_TOKENS else int(play.is_dwarf(piece)),
    )


def _tokens(
    play: DeepRockPlay, heaps: list[list[Piece]], layout: Layout, *, under_figure: bool
) -> list[Sprite]:
    sprites = []
    for index, heap in enumerate(heaps):
        first = heap[0]
        centre = layout.centres[play.space_of(first)]
        ids = tuple(piece.id for piece in heap)
        sprite = Sprite(first.id, play.art_of(first), centre.x(), centre.y() - 2, 68, ids, first.at)
        if first.kind in (terms.GOLD, terms.NITRA) and play.state.terrain.get(first.at or "") == terms.FLOOR:
            sprite = replace(sprite, y=centre.y() + 8, size=42)  # Loose, and so unlike a vein in a wall.
        if under_figure or len(heaps) > 1:
            spots = _CORNER_SPOTS if under_figure else _SHARED_SPOTS
            across, down = spots[index % len(spots)]
            size, layer = (40, 2) if under_figure else (50, 0)
            sprite = replace(sprite, x=centre.x() + across, y=centre.y() + down, size=size, layer=layer)
        sprites.append(sprite)
    return sprites
