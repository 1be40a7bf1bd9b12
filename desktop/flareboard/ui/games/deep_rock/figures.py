"""What a click changes on a piece: its figures, and the conditions that fit it."""

from flareboard.games.deep_rock import terms
from flareboard.games.deep_rock.play import DeepRockPlay
from flareboard.games.deep_rock.rules.arsenal import capacity
from flareboard.table.free_hand import SetCounter, SetHealth
from flareboard.table.state import Piece
from flareboard.ui.base import theme
from flareboard.ui.model.dashboards import Meter, Setter

_COLOURS = {terms.PRIMARY_AMMO: "#f2c14e", terms.SECONDARY_AMMO: "#6cb8ff"}


def health(play: DeepRockPlay, piece: Piece) -> Meter | None:
    if not (most := play.kind_of(piece).health):
        return None
    colour = theme.BAD if play.is_hostile(piece) else theme.GOOD
    return Meter("Health", piece.health or 0, most, colour, Setter(SetHealth, piece.id))


def counter(play: DeepRockPlay, piece: Piece, name: str) -> Meter:
    most = capacity(play, piece, name) if piece.kind in play.box.dwarves else 0
    label = (
        play.box.tokens[name].name if name in play.box.stored_tokens else name.replace("-", " ").capitalize()
    )
    setter = Setter(SetCounter, piece.id, name)
    return Meter(label, piece.counters.get(name, 0), most, _COLOURS.get(name, ""), setter)


def figures(play: DeepRockPlay, piece: Piece) -> list[Meter]:
    """A hack is counted by Next turn alone, which also switches the station off."""
    meter = health(play, piece)
    names = [name for name in piece.counters if name != terms.TURNS_LEFT]
    return [*([meter] if meter and meter.most > 1 else []), *(counter(play, piece, name) for name in names)]


def conditions_for(play: DeepRockPlay, piece: Piece) -> list[str]:
    if play.is_dwarf(piece):
        return [terms.STUNNED, terms.WEBBED, terms.KNOCKED_OVER] if play.is_conscious(piece) else []
    if piece.kind == terms.CARETAKER:
        return [terms.AWAKE, terms.EYE_CLOSED]
    if piece.kind == terms.POWER_STATION:
        return [terms.HACKED]
    if piece.kind not in play.box.creatures or play.creature(piece).immune:
        return []
    return [terms.STUNNED, terms.FROZEN, *[terms.HACKED] * play.is_turret(piece)]
