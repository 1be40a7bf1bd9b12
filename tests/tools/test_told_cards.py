"""A real card that is told in words is understood as it is typed, named, and told only once."""

import re
from pathlib import Path

import pytest

from flareboard.errors import FlareboardError
from flareboard.files.boxes import corrected_box, game_named, shipped_box
from flareboard.files.my_box import corrections
from flareboard.games import GAMES
from flareboard.table.line_drafts import draft_of
from flareboard.tools.told_cards import CardTeller, keep_card


def teller_of(game, deck, uses=None):
    return CardTeller(game_named(game), corrected_box(game), deck, uses)


def tell(game, deck, text):
    teller = teller_of(game, deck)
    draft = draft_of(teller.lines, text)
    told = teller.told(draft.card, draft.name)
    if amendment := teller.amendment(told):
        keep_card(game, amendment)
    return told


@pytest.mark.parametrize(
    ("text", "name", "wrong", "fixed"),
    [
        ("Ambush: 2 grunts at exit 1", "Ambush", "", None),
        ("ambush: 2 grunts", "", "", None),
        ("2 gr", "", "", "2 Grunts "),
        ("2 grunts at exit ", "", "", None),
        ("2 grunds at exit 1", "", "grunds", "2 Grunts at exit 1"),
        ("Cave  in: swarm +1, actvate", "Cave in", "actvate", "Cave  in: swarm +1, activate"),
    ],
)
def test_a_line_while_it_is_typed(text, name, wrong, fixed):
    draft = draft_of(teller_of("deep-rock", "events").lines, text)
    assert (draft.name, text[draft.wrong.start : draft.wrong.stop]) == (name, wrong)
    assert next((each.line for each in draft.fixes), None) == fixed


def test_a_card_told_again_in_other_words_is_the_same_card_and_may_be_named_then():
    first = tell("deep-rock", "events", "2 grunts at exit 1, activate")
    assert first.card.name == "2 Grunts at exit 1, activate"
    assert tell("deep-rock", "events", "Two Grunt at Exit one and activate all") == first
    named = tell("deep-rock", "events", "Ambush: 2 grunts at exit 1, activate")
    assert (named.id, named.card.name) == (first.id, "Ambush")
    assert tell("deep-rock", "events", "2 grunts at exit 1, activate") == named
    assert [each.id for each in corrections("deep-rock")] == [first.id]
    assert corrected_box("deep-rock").full_deck("events") == shipped_box("deep-rock").full_deck("events")


def test_words_find_a_real_card_that_we_ship_but_never_a_stand_in():
    assert tell("zombicide", "xenos", "2/4/6/8 workers").card.numbers == [1, 2, 3, 4, 5, 6]
    assert corrections("zombicide") == []
    assert tell("deep-rock", "events", "swarm +1").card.source == "yours"


def test_the_players_own_come_first_and_the_most_used_of_them():
    once, often = (tell("deep-rock", "events", text).id for text in ("swarm +3", "activate"))
    teller = teller_of("deep-rock", "events", {once: 1, often: 4})
    assert teller.ranked(corrected_box("deep-rock").events)[:2] == [often, once]
    assert "activate" not in teller.common_lines()


def test_what_the_words_imply():
    rifle = tell("zombicide", "invader-equipment", "range 1-3, 2 dice")
    assert (rifle.card.name, rifle.card.slot) == ("Ranged weapon", "hand")
    assert (
        teller_of("zombicide", "invader-equipment").label(rifle.id) == "Ranged weapon, range 1 to 3, 2 dice"
    )
    assert tell("zombicide", "invader-equipment", "range 0-1").card.name == "Ranged weapon (2)"
    assert "mission" in tell("xcom", "techs", "+3 dice").card.used_in
    with pytest.raises(FlareboardError, match="A boss needs its dice"):
        tell("dark-sector", "boss", "find 1 item")


def test_a_face_down_objective_is_told_by_its_colour_and_cannot_be_a_weapon():
    teller, objectives = teller_of("zombicide", "objectives"), shipped_box("zombicide").cards("objectives")
    assert [objectives[each].name for each in teller.search("gre", objectives)] == ["Green Objective"]
    assert (teller.lines, teller.common_lines()) == (None, [])


def test_the_manuals_examples_can_be_played():
    manual = (Path(__file__).parents[2] / "docs/my-box.md").read_text(encoding="utf-8")
    rows = re.findall(
        r"^\| (Deep Rock|Zombicide|Dark Sector|XCOM) \| (.+) \| `(.+)` \|$", manual, re.MULTILINE
    )
    assert len(rows) > 10
    for title, deck_name, line in rows:
        game = title.lower().replace(" ", "-")
        (deck,) = (each for each, kind in shipped_box(game).decks.items() if kind.name == deck_name)
        assert tell(game, deck, line).id in corrected_box(game).cards(deck)


@pytest.mark.parametrize("game_id", GAMES)
def test_every_common_line_is_a_card_or_begins_one(game_id):
    game, box = game_named(game_id), shipped_box(game_id)
    for deck in box.decks:
        teller = CardTeller(game, box, deck)
        for line in game.common_lines(deck):
            draft = draft_of(teller.lines, line.removesuffix("…"))
            assert not draft.wrong, line
            if not line.endswith("…"):
                told = teller.told(draft.card, draft.name)
                assert teller.amendment(told) or told.id in box.cards(deck)
