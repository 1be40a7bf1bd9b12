from flareboard.games.zombicide.actions.free_hand import GrantSkill, ReturnAction, SetDoor, SetLeader
from flareboard.games.zombicide.actions.moving import Move
from flareboard.games.zombicide.actions.searching import Search
from flareboard.table.census import discrepancies
from flareboard.table.free_hand import ChangeSpace, MoveCard, MovePiece, RemovePiece, SetHealth
from tests.games.zombicide.table import Table, table_of


def test_a_locked_door_can_be_opened():
    table = Table.mission(6).put("A5")
    assert table.refusal(Move("A6"))
    assert table.do(SetDoor("A5-A6", "open"), Move("A6")).hero.at == "A6"


def test_a_scientist_can_be_given_to_another_leader_or_left_alone():
    table = Table.mission(5).put("E2", 3).do(SetLeader("lukas-pavlis", "cole"))
    assert table.count("lukas-pavlis") == {"E2": 1}
    assert table.do(SetLeader("lukas-pavlis", None), MovePiece("lukas-pavlis", "F2")).count(
        "lukas-pavlis"
    ) == {"F2": 1}


def test_a_skill_or_an_action_can_be_given():
    table = table_of("soldier a")
    assert table.do(GrantSkill(table.hero.id, "plus-1-action"), ReturnAction()).left == 5
    assert table.do(GrantSkill(table.hero.id, "plus-1-action", granted=False)).left == 4


def test_a_corridor_can_be_made_a_room():
    assert table_of("civilian a").do(ChangeSpace("a", "room")).refusal(Search()) == ""


def test_a_card_that_is_given_finds_a_slot_and_one_whose_weapon_is_taken_comes_loose():
    table = table_of("soldier a").give("smg").give("plenty-of-bullets", "on-hand-1")
    table.do(MoveCard("invader-equipment", "sledge", to_holder=table.hero.id))
    table.do(MoveCard("invader-equipment", "smg", from_holder=table.hero.id))
    assert table.slots() == {"hand-2": "sledge", "pack-1": "plenty-of-bullets"}


def test_a_xeno_card_given_to_a_survivor_is_discarded():
    table = table_of("soldier a")
    table.do(MoveCard("xenos", "workers-easy", to_holder=table.hero.id))
    assert (table.slots(), discrepancies(table.play)) == ({}, [])


def test_the_horde_goes_on_when_a_xeno_is_removed_in_mid_question():
    table = table_of("soldier a, soldier a, tank a, worker c").asking().activate()
    table.do(RemovePiece(table.piece("tank").id))
    assert (table.match.question, table.count("worker")["b"]) == (None, 1)


def test_armor_set_to_0_loses_the_game():
    assert Table.mission(1).do(SetHealth("cole", 0)).state.outcome.reason == "Cole was eliminated."
