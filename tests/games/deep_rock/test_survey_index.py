"""A survey draws on cached indexes, which must follow any direct write to the table."""

from random import Random

from flareboard.games.deep_rock import terms
from flareboard.games.deep_rock.rules.movement import ground
from flareboard.games.deep_rock.rules.survey import Survey
from tests.support import start_mission


def test_a_survey_agrees_with_a_scan_of_the_table_after_any_write():
    play, random = start_mission("deep-rock/rival-12").view, Random(1)
    state, miniatures = play.state, play.box.miniatures
    spaces, kinds = sorted(state.terrain), sorted(miniatures)
    cable = play.put(terms.ZIPLINE, spaces[40])
    writes = (
        lambda piece: setattr(piece, "at", random.choice(spaces)),
        lambda piece: setattr(piece, "facing", random.randrange(6)),
        lambda piece: setattr(piece, "kind", piece.kind if piece is cable else random.choice(kinds)),
        lambda piece: piece is cable or state.pieces.pop(piece.id),
        lambda _: play.place(random.choice(kinds), random.choice(spaces)),
        lambda _: cable.counters.update({terms.LENGTH: random.randrange(1, 5)}),
        lambda _: state.terrain.update({random.choice(spaces): terms.PIT}),
    )
    for _ in range(300):
        random.choice(writes)(random.choice([*state.pieces.values()]))
        figures, tokens = {}, {}
        for piece in state.pieces.values():
            for space in play.footprint(piece):
                (figures if miniatures[piece.kind].stands else tokens).setdefault(space, []).append(piece)
        survey = Survey(play)
        assert survey.tokens == tokens
        assert survey.figures.keys() == figures.keys()
        assert all(figure in figures[space] for space, figure in survey.figures.items())
        assert ground(survey, terms.PIT) == {space for space in spaces if state.terrain[space] == terms.PIT}
