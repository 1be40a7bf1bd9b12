"""Copying what a real cave shows, by a click on each space and another on what is there."""

from flareboard.board.hexes import reading_order
from flareboard.games.deep_rock import terms
from flareboard.games.deep_rock.play import FOOTPRINTS, DeepRockPlay
from flareboard.games.deep_rock.rules.reports import as_by_hand, bring_in
from flareboard.table.events import Event
from flareboard.table.questions import Option, space_options
from flareboard.table.state import Space
from flareboard.table.steps import Step

DONE, BACK, ANOTHER = "<done>", "<back>", "<another>"
_COMMON = (terms.STALAGMITE, terms.PIT, terms.GRUNT, "upgrade")
_TERRAIN_ART = {terms.STALAGMITE: terms.STALAGMITE, terms.PIT: "terrain-pit"}


def _printable(play: DeepRockPlay) -> list[str]:
    """What the caves that we know show, and then any other creature of one space."""
    shown = [kind for cave in play.box.caves.values() for kind in cave.legend.values()]
    return [
        kind
        for kind in dict.fromkeys([*shown, *play.box.creatures])
        if kind not in (terms.CARETAKER, terms.APPENDAGE)
        and len(FOOTPRINTS.get(play.box.miniatures[kind].footprint, ())) <= 1
        and play.in_stock(kind)
    ]


def _ask_thing(play: DeepRockPlay, space: Space) -> str:
    """The common things come first, since they fit in the bar and leave the board in view."""
    kinds = {kind: play.box.miniatures[kind] for kind in _printable(play)}
    options = [
        *(Option(each, play.box.terrains[each].name, art=art) for each, art in _TERRAIN_ART.items()),
        *(Option(each, kind.name, art=kind.art or each) for each, kind in kinds.items()),
    ]
    common, rare = ([each for each in options if (each.id in _COMMON) == wanted] for wanted in (True, False))
    prompt, nothing = f"What is on {space}?", Option(BACK, "Nothing", art="icons/cross", space=space)
    thing = play.choose(
        "cave thing", prompt, [*common, Option(ANOTHER, "Another…", art="icons/plus"), nothing]
    )
    return play.choose("cave thing", prompt, [*rare, nothing]) if thing == ANOTHER else thing


class StockCave(Step[DeepRockPlay], frozen=True):
    """Asks for one thing, and plans itself again until the player is done."""

    index: int

    def run(self, play: DeepRockPlay) -> None:
        state = play.state
        if play.is_tracker or not state.settings.real_cards:
            return
        covered = {space for piece in state.pieces.values() for space in play.footprint(piece)}
        bare = (space for space in state.segments[self.index].spaces if state.terrain[space] == terms.FLOOR)
        spaces = space_options(sorted(set(bare) - covered, key=reading_order))
        done = Option(DONE, "That is all", art="icons/check")
        space = play.choose("cave space", "Click each space where the cave shows something.", [done, *spaces])
        if space == DONE:
            return
        thing = _ask_thing(play, space)
        if thing in play.box.miniatures and thing not in _TERRAIN_ART:
            bring_in(play, thing, space, "printed on the cave")
            as_by_hand(play.events)
        elif thing != BACK:
            state.terrain[space] = thing
            play.tell(Event("note", f"{play.box.terrains[thing].name} on {space}", spaces=[space]))
        play.then(self)
