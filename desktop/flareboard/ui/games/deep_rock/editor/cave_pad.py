"""Drawing a segment in My box, or in the middle of a game when the real one is not listed."""

from flareboard.board.hexes import fits, hex_of, read_shape, write_shape
from flareboard.games.deep_rock import terms
from flareboard.games.deep_rock.components import Cave, DeepRockBox, Shape
from flareboard.games.deep_rock.play import DeepRockPlay
from flareboard.games.deep_rock.rules.caves import RevealSegment
from flareboard.table.components import Card
from flareboard.ui.base.art import GameArt
from flareboard.ui.games.deep_rock.editor.loose_hexes import MARKS
from flareboard.ui.games.deep_rock.editor.segment_pad import SegmentPad


class CavePad(SegmentPad):
    def __init__(self, game_art: GameArt, box: DeepRockBox, segment: Cave | Shape, *, mid_game: bool) -> None:
        super().__init__(game_art, box)
        self._is_face = isinstance(segment, Cave)
        if segment.drawing.strip():
            legend = segment.legend if isinstance(segment, Cave) else {}
            self.load(segment.drawing, legend, fixed=mid_game)
        self.offer_pieces(self._is_face)

    def drawn(self) -> dict[str, object]:
        drawing, legend = self.drawing()
        return {"drawing": drawing, "legend": legend} if self._is_face else {"drawing": drawing}


def faces_to_start_from(play: DeepRockPlay, waiting: RevealSegment) -> list[Card]:
    """The segment's bare outline as it lies on the board, and then each face that fits it."""
    segment = play.state.segments[waiting.index]
    outline = {hex_of(space): MARKS[terms.FLOOR] for space in segment.spaces}
    bare = Cave(name="A cave that I draw", art=play.box.decks[segment.deck].art, drawing=write_shape(outline))
    faces = play.box.faces(segment.deck).values()
    return [bare, *(face for face in faces if fits(read_shape(face.drawing), outline))]
