"""The kinds of ground and of icon that a cave's page shows."""

from typing import NamedTuple

from flareboard.games.deep_rock import terms
from flareboard.games.deep_rock.components import DeepRockBox
from flareboard.games.deep_rock.editor import items as roles
from flareboard.tools.tracing.icons import Freedom
from flareboard.tools.tracing.looks import Looks

NO_ICON = "no-icon"
EXITS = ("exit-1", "exit-2")
# Pages show these too. They are read, but laid only if the player has added them to My box.
_ADD_ONS = {"goo-bomber": "Goo Bomber", "menace": "Menace", "bulk-detonator": "Bulk Detonator"}

# What each ground usually looks like. These stay beside the player's examples, any of which may be odd.
GROUNDS = {
    terms.ROCK: Looks(brightness=0, warmth=0, tint=0, shadow=0, outline=0),
    terms.FLOOR: Looks(brightness=1, warmth=0.4, tint=-0.1, shadow=1, outline=-1.4),
    terms.PIT: Looks(brightness=1, warmth=0.2, tint=0, shadow=-1, outline=-1.4),
    terms.HIDDEN: Looks(brightness=0.1, warmth=0, tint=0, shadow=0.1, outline=-1),
}
_PASSAGE = GROUNDS[terms.FLOOR]._replace(outline=-0.7)  # It borrows the outlines of the rock on either side.
USUAL_LOOKS = [*GROUNDS.items(), (terms.FLOOR, _PASSAGE)]

_PASTED = Freedom(sizes=(0.78, 0.85, 0.92, 1, 1.09, 1.18, 1.28))
_ON_A_TILE = Freedom(turns=6)
_ANY_TURN = Freedom(turns=36)
_FIGURE = Freedom(turns=12, sizes=(0.85, 0.92, 1, 1.09, 1.18), mirrors=True)


class Icon(NamedTuple):
    name: str
    art: str
    freedom: Freedom
    ground: str = terms.FLOOR
    is_piece: bool = False
    is_in_box: bool = True


def icons_of(box: DeepRockBox) -> dict[str, Icon]:
    exits = {kind: Icon(f"Exit {number}", terms.EXIT, _ON_A_TILE) for number, kind in enumerate(EXITS, 1)}
    creatures = {
        kind: Icon(creature.name, creature.art or kind, _FIGURE, is_piece=True)
        for kind, creature in box.creatures.items()
    }
    creatures |= {
        kind: Icon(name, "icons/skull", _FIGURE, is_piece=True, is_in_box=False)
        for kind, name in _ADD_ONS.items()
        if kind not in creatures
    }
    return creatures | {
        roles.POD: Icon("Drop pod", terms.DROP_POD, _ON_A_TILE),
        **exits,
        roles.DEPOSIT: Icon("Deposit", "deposit", _PASTED, terms.ROCK),
        terms.STALAGMITE: Icon("Stalagmite", terms.STALAGMITE, _PASTED),
        roles.FLARE: Icon("Flare", terms.FLARE, _ANY_TURN),
    }
