"""Setting up, and what is in the box."""

from collections import Counter

import pytest
from msgspec.structs import replace

from flareboard.errors import FlareboardError
from flareboard.files.boxes import shipped_box
from flareboard.files.catalogue import load_mission
from flareboard.games.dark_sector.components import Gun
from flareboard.games.dark_sector.effects import DieTable
from flareboard.games.dark_sector.game import GAME
from flareboard.games.dark_sector.mission import Part
from flareboard.games.dark_sector.wording import chapter_lines
from flareboard.table.setup import complete_choices
from flareboard.tools.targets import mission_setup
from tests.support import start_mission

STANDARD = "dark-sector/standard"
BOX = shipped_box("dark-sector")


def counts(section, pack):
    return Counter(card.deck for card in section.values() for _ in range(card.count) if card.pack == pack)


def picks(field_id, **wanted):
    _, fields = complete_choices(GAME, load_mission(STANDARD), BOX, wanted)
    return [pick.id for field in fields if field.id == field_id for pick in field.picks]


def test_the_core_set_has_its_printed_numbers_of_cards():
    assert counts(BOX.chapters, "core") == {"start": 3, "act-1": 16, "act-2": 16, "act-3": 16, "boss": 5}
    assert counts(BOX.items, "core") == {"items": 24, "starting-weapons": 4, "implants": 6}


@pytest.mark.parametrize(
    ("pack", "items", "boss"),
    [
        ("twisted-tech", {"items": 9}, "Neuroshima"),
        ("quantum-rift", {"items": 1, "artefacts": 8}, "Araknochron"),
    ],
)
def test_each_pack_has_its_printed_numbers_of_cards(pack, items, boss):
    assert counts(BOX.chapters, pack) == {"act-1": 4, "act-2": 4, "act-3": 4, "boss": 1}
    assert counts(BOX.items, pack) == items
    assert [card.name for card in BOX.chapters.values() if (card.pack, card.deck) == (pack, "boss")] == [boss]


def test_every_chapter_is_a_marked_stand_in_that_does_something():
    assert {chapter.source for chapter in BOX.chapters.values()} == {"stand-in"}
    assert all(chapter_lines(chapter) or chapter.enemy for chapter in BOX.chapters.values())


def test_the_mission_deck_is_a_start_card_four_of_each_act_and_a_boss():
    acts = ["act-1"] * 4 + ["act-2"] * 4 + ["act-3"] * 4
    assert load_mission(STANDARD).chapter_decks == ["start", *acts, "boss"]


@pytest.mark.parametrize(
    ("packs", "act", "bosses", "items", "artefacts"),
    [
        ([], 16, 5, 24, 0),
        (["twisted-tech"], 20, 6, 33, 0),
        (["quantum-rift"], 20, 6, 25, 8),
        (["twisted-tech", "quantum-rift"], 24, 7, 34, 8),
    ],
)
def test_packs_are_mixed_into_the_decks_and_artefacts_kept_apart(packs, act, bosses, items, artefacts):
    decks = start_mission(STANDARD, {"packs": packs}).state.decks
    sizes = [decks[deck].remaining for deck in ("act-2", "boss", "items", "artefacts", "mutations")]
    assert sizes == [act, bosses, items, artefacts, 0]


@pytest.mark.parametrize("size", [2, 3, 4])
def test_everyone_starts_with_12_hp_an_implant_and_one_loaded_weapon(size):
    play = start_mission(STANDARD, {"crew": ["abbot", "cook", "miller", "smith"][:size]}).view
    assert [member.health for member in play.crew] == [12] * size
    assert len({play.implant(member).card for member in play.crew}) == size
    for member in play.crew:
        [(held, gun)] = play.guns(member)
        assert held.tokens == gun.capacity
    spares = play.state.decks["starting-weapons"]
    assert (len(spares.aside), spares.remaining) == (4 - size, 0)


@pytest.mark.parametrize("crew", [["cook"], ["abbot", "cook", "miller", "smith", "tailor"]])
def test_the_crew_is_two_to_four(crew):
    with pytest.raises(FlareboardError, match="pick 2 to 4"):
        start_mission(STANDARD, {"crew": crew})


def test_twisted_tech_offers_its_three_drones_in_place_of_the_core_one():
    assert picks("drone", packs=[]) == ["medical-drone"]
    assert picks("drone", packs=["twisted-tech"]) == ["surgical-drone", "replication-drone", "sentry-drone"]


def test_quantum_rift_adds_three_crew_who_each_have_a_split_double():
    aliens = set(picks("crew", packs=["quantum-rift"])) - set(picks("crew", packs=[]))
    assert len(aliens) == 3
    for alien in aliens:
        assert any(len(set(face.split("-"))) == 2 for face in BOX.dice[BOX.crew[alien].die].faces)


def test_the_new_implants_are_found_in_the_item_deck_not_chosen_at_set_up():
    new = {"drone-commander", "advanced-targeting-v2"}
    assert new <= set(start_mission(STANDARD).state.decks["items"].pool)
    assert not new & set(picks("implant-cook"))


def test_a_mission_that_cannot_be_dealt_says_why():
    mission = replace(load_mission(STANDARD), parts=[Part("boss", 6)], stacked=["nite-watch"])
    assert GAME.problems(mission, BOX) == [
        "The mission takes 6 cards from Bosses, which has 5.",
        'There is no card "nite-watch" to stack. Did you mean "night-watch"?',
    ]


@pytest.mark.parametrize(
    ("section", "key", "change", "problem"),
    [
        ("dice", "cook", {"faces": ["mihgt"]}, 'cannot show "mihgt". Did you mean "might"?'),
        ("crew", "cook", {"die": "ladle"}, 'There is no die "ladle".'),
        ("items", "scattergun", {"gun": Gun(lowest_fire_rate=3)}, "its lowest fire rate is above"),
        ("drones", "sentry-drone", {"advanced": DieTable(results={"big": []})}, 'has no face "big"'),
    ],
)
def test_a_component_that_the_rules_cannot_use_is_named(section, key, change, problem):
    parts = getattr(BOX, section)
    [found] = GAME.box_problems(replace(BOX, **{section: {**parts, key: replace(parts[key], **change)}}))
    assert problem in found


@pytest.mark.parametrize(("easiest", "size"), [(True, 4), (False, 2)])
def test_the_easiest_crew_is_four_and_the_usual_solo_crew_two(easiest, size):
    assert len(mission_setup("dark-sector/standard", easiest=easiest).choices["crew"]) == size
