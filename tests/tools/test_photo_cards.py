import pytest
from msgspec.structs import replace

from flareboard.files.boxes import corrected_box, game_named, shipped_box
from flareboard.table.line_drafts import draft_of
from flareboard.table.luck import Luck
from flareboard.table.match import Match
from flareboard.table.questions import UNTOLD
from flareboard.tools.box_editing import BoxEditor, Key, with_drafts
from flareboard.tools.box_table import BoxTable
from flareboard.tools.photo_cards import decks_for_photos, photo_cards, told_photo, untold_notes
from flareboard.tools.simulate import decide
from flareboard.tools.targets import mission_setup
from flareboard.tools.told_cards import CardTeller, Told

PICTURES = [f"own-{number:020}" for number in range(12)]


def photographed(game, box, deck):
    cards = photo_cards(game, box, deck, PICTURES)
    return {Key(box.decks[deck].section, f"my-{deck}-{number}"): card for number, card in enumerate(cards)}


def with_photos_in_every_deck(game_id):
    editor = BoxEditor(game_id)
    for deck in decks_for_photos(editor.game, editor.box):
        editor.draft(photographed(editor.game, editor.box, deck))
    editor.save()


@pytest.mark.parametrize(
    "mission", ["deep-rock/rival-01", "zombicide/crossover-01", "dark-sector/standard", "xcom/annihilation"]
)
def test_a_photo_is_asked_about_once_and_a_simulation_plays_on_without_an_answer(mission):
    with_photos_in_every_deck(mission.partition("/")[0])
    match = Match.start(mission_setup(mission), Luck(1))
    game = match.setup.game
    for deck in match.state.decks.values():
        deck.pool = [card for card in deck.pool if card.startswith("my-")] or deck.pool
    player, asked = game.autopilot(), []
    while len(asked) < 2:
        if (question := match.question) and question.key.startswith(UNTOLD):
            deck, card_id, box = question.subject, question.options[0].id, match.view.box
            asked.append(card_id)
            if len(asked) == 1:
                teller, photo = CardTeller(game, box, deck), box.card(deck, card_id)
                example = draft_of(teller.lines, game.common_lines(deck)[0]).card
                match.answer(card_id, teller.amendment(told_photo(teller, Told(card_id, photo), example)))
                card = match.view.box.card(deck, card_id)
                assert (card.untold, card.art, card.count) == (False, photo.art, 1)
                assert teller.words(card) == teller.words(example.as_new())
                continue
        decide(match, player)
    decide(match, player)
    assert asked[0] != asked[1]
    assert not (match.question and match.question.key.startswith(f"{UNTOLD} {asked[1]}#"))


def test_words_never_find_a_photo_by_its_placeholder():
    game, box = game_named("deep-rock"), shipped_box("deep-rock")
    teller = CardTeller(game, with_drafts(box, photographed(game, box, "events")), "events")
    assert not teller.told(teller.lines.read("nothing")).card.is_photographed


def test_a_table_shows_no_words_for_a_photo_and_even_nothing_tells_it():
    game, box = game_named("deep-rock"), shipped_box("deep-rock")
    table, (photo,) = BoxTable(box, "events", "events"), photo_cards(game, box, "events", PICTURES[:1])
    assert table.cell(photo, "does") == ""
    assert [table.component({"does": line}, photo).untold for line in ("", "nothing")] == [True, False]


def test_figures_from_my_box_tell_a_card_but_a_name_does_not():
    editor = BoxEditor("deep-rock")
    drafts = photographed(editor.game, editor.box, "supplies")
    editor.draft(drafts)
    (renamed, one), (filled, other), *_ = drafts.items()
    editor.draft({renamed: replace(one, name="Crate"), filled: replace(other, health=2)})
    editor.save()
    box = corrected_box("deep-rock")
    assert (renamed.within(box).untold, filled.within(box).untold) == (True, False)
    (note,) = untold_notes(box)
    assert "11 photographed cards" in note
    assert photo_cards(editor.game, box, "supplies", PICTURES) == []
