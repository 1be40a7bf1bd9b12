import msgspec

from flareboard.games.xcom.actions.free_hand import (
    AddBonusDie,
    SetDangerous,
    SetFinalMission,
    SetOffEffect,
    SetPanic,
)
from flareboard.games.xcom.actions.resolution import CompleteTask, PickTask
from flareboard.games.xcom.effects import DamageBase
from flareboard.table.components import Amendment
from flareboard.table.free_hand import (
    CorrectComponent,
    MovePiece,
    PlacePiece,
    RemovePiece,
    SetCardTokens,
    SetTrack,
)
from tests.games.xcom.scenes import Scene


def test_panic_can_be_set_and_two_fallen_continents_end_the_game(scene):
    scene.refuses(SetPanic("Asia", 9), "from 1 to 8")
    scene.refuses(SetPanic("Orbit", 2), "Only continents")
    scene.act(SetPanic("Asia", 8))
    assert scene.state.outcome is None
    scene.act(SetPanic("Europe", 8))
    assert scene.state.outcome.won is False


def test_the_last_space_of_base_damage_ends_the_game(scene):
    scene.act(SetTrack("base-damage", 9))
    assert scene.state.outcome.won is False


def test_pieces_go_only_where_the_rules_can_use_them(scene):
    scene.refuses(PlacePiece("ufo", "Base"), "No UFO can be on Base")
    scene.refuses(MovePiece(scene.play.units(of="satellite")[0].id, "Asia"), "No Satellite")
    scene.refuses(MovePiece("commander", "Asia"), "place for cards")


def test_a_roll_can_be_changed_for_a_card_that_we_lack(scene):
    scene.refuses(AddBonusDie(), "No task")
    scene.put("Asia", "interceptor", "ufo")
    scene.begin("global-defence")
    scene.act(AddBonusDie())
    scene.act(SetDangerous("global-defence", True))
    roll = scene.roll("--", 6)
    assert (len(roll.faces), roll.alien_die) == (2, "dangerous")


def test_a_task_given_its_tokens_by_hand_can_be_completed(scene):
    scene.deal("Lab 1", "techs", "powered-armour")
    scene.put("Lab 1", "scientist")
    scene.begin("research")
    scene.refuses(CompleteTask(), "3 successes more")
    scene.act(SetCardTokens("lab-1", 0, 3, False))
    scene.act(CompleteTask())
    assert scene.cards("squad-leader", "techs") == ["powered-armour"]


def test_a_task_made_by_hand_mid_step_can_be_taken_up(scene):
    scene.put("Asia", "interceptor", "ufo")
    scene.put("Europe", "interceptor")
    scene.begin("global-defence")
    scene.act(PlacePiece("ufo", "Europe"))
    scene.act(PickTask("Europe"))
    scene.roll("+", 8)
    assert scene.count("Europe", "ufo") == 0


def test_removing_the_marker_mid_question_lets_the_roll_go_on(scene):
    marker, *_ = scene.put("Asia", "exalt-marker", "interceptor", "ufo")
    scene.begin("global-defence")
    scene.roll("+", 6)
    scene.act(RemovePiece(marker))
    assert (scene.match.question, scene.count("Asia", "ufo")) == (None, 0)


def test_a_marker_placed_by_hand_leaves_the_supply(scene):
    scene.act(PlacePiece("exalt-marker", "Lab 2"))
    assert "lab-2" not in scene.state.decks["exalt"].pool and scene.state.decks["exalt"].remaining == 23


def test_damage_dealt_by_hand_can_bring_its_destruction_card():
    scene = Scene(assets=True)  # A card with nothing to take asks nothing.
    scene.act(SetOffEffect(DamageBase(amount=2)))
    assert (scene.tracks["base-damage"], scene.options) == (2, ["lose", "pay"])


def test_the_final_mission_can_be_opened(scene):
    scene.act(SetFinalMission(True))
    scene.put("Final mission", "heavy")
    scene.begin("mission")
    assert scene.state.stage == "final-mission"


def test_the_panic_track_can_be_shortened_mid_game(scene):
    scene.state.panic = dict.fromkeys(scene.state.panic, 4)
    shorter = msgspec.structs.replace(scene.play.box.panic, spaces=4, first_red=3)
    scene.act(CorrectComponent(Amendment("panic_track", "panic", msgspec.to_builtins(shorter))))
    assert scene.state.outcome.won is False
