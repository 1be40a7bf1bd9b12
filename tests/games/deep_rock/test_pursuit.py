"""A creature's whole way to its target. The Nemesis has Move 3 and Range 2, and a Patrol Bot 3 and 4."""

import json
import random

import pytest

from flareboard.cli import main
from flareboard.errors import FlareboardError
from flareboard.games.deep_rock.aids.pursuit import pursuit
from flareboard.games.deep_rock.rules.activation import ActivateCreature
from flareboard.table.luck import Luck
from flareboard.tools.positions import open_position
from tests.games.deep_rock.tables import table


def position(row, kind, more=""):
    figures = f'{{ kind = "{kind}", at = [0, 0], facing = "w"{more} }}, '
    figures += f'{{ kind = "scout", at = [0, {len(row) - 1}] }}'
    return f'game = "deep-rock"\nmap = "{row}"\nfigures = [{figures}]\n'


@pytest.mark.parametrize(
    ("row", "kind", "stops", "digs"),
    [
        (". # # . # # # . . .", "nemesis", [6, 12, 14], [2, 4, 8, 10, 12]),
        (". # # # # .", "nemesis", [6, 8], [2, 4, 6, 8]),  # At range 2 the last rock still blocks its sight.
        (". ^ # . .", "nemesis", [4], [4]),
        (". o ^ . . . . . . .", "patrol-bot", [6, 10], []),
        (". . . . . . .", "grunt", [6, 10], []),
        (". . ^ # # . .", "oppressor", [6, 10], [6, 8]),
        (". . . .", "patrol-bot", [], []),
        (". . # . . . .", "patrol-bot", [], []),
        (". . . . . . .", "burst-turret", [], []),
    ],
)
def test_the_stops_and_digs_until_it_could_attack(row, kind, stops, digs):
    found = open_position(position(row, kind)).route("0,0")
    assert found == {"stops": [[0, at] for at in stops], "digs": [[0, at] for at in digs]}


def test_the_command_prints_the_route_of_a_creature_that_is_stunned_at_first(tmp_path, capsys):
    file = tmp_path / "position.toml"
    file.write_text(position(". . . . . .", "grunt", ', conditions = ["stunned"]'))
    assert main(["query", str(file), "route", "0,0"]) == 0
    assert json.loads(capsys.readouterr().out) == {"stops": [[0, 6], [0, 8]], "digs": []}


@pytest.mark.parametrize("space", ["0,2", "0,4"])
def test_only_an_enemy_has_a_route(space):
    with pytest.raises(FlareboardError, match=f"no enemy on {space}"):
        open_position(position(". . .", "grunt")).route(space)


def test_zones_have_no_routes():
    zones = open_position('game = "zombicide"\nmap = """\n+-+\n|a|\n+-+\n"""\n')
    with pytest.raises(FlareboardError, match="on hexes"):
        zones.route("a")


def test_shaking_off_a_stun_counts_as_an_activation():
    t = table("g . . . G")
    t["grunt"].set_condition("stunned")
    way = pursuit(t.play, t["grunt"])
    assert ([leg.route for leg in way.legs], way.victim.id) == ([(), ("A1", "A2", "A3", "A4")], "gunner")


@pytest.mark.parametrize("letter", "Nbgm")
def test_the_way_is_what_then_happens(monkeypatch, letter):
    monkeypatch.setattr(Luck, "roll", lambda *_: "blank")
    chance, longest = random.Random(letter), 0
    for _ in range(6):
        rows = [chance.choices("......#o^" + "#" * 8 * (letter == "N"), k=12) for _ in range(5)]
        rows[chance.randrange(5)][0], rows[0][11], rows[4][10] = letter, "G", "S"
        t = table("\n".join(" " * (line % 2) + " ".join(row) for line, row in enumerate(rows)))
        creature, terrain = t.play.enemies[0].id, dict(t.state.terrain)
        way = pursuit(t.play, t.play.piece(creature))
        for leg in way.legs:
            t.match.run(ActivateCreature(creature))
            assert t.play.piece(creature).at == leg.route[-1]
            assert {space for space in terrain if terrain[space] != t.state.terrain[space]} == {*leg.removed}
            terrain = dict(t.state.terrain)
        events = t.match.run(ActivateCreature(creature)).events
        ends = [(event.kind, event.path[-1]) for event in events if event.path]
        assert ends == ([("attack", way.victim.at)] if way.victim else [])
        longest = max(longest, len(way.legs))
    assert longest >= 2


def test_the_log_says_why_a_creature_stays():
    t = table("g # G")
    t.activate()
    assert [(event.text, event.why) for event in t.events] == [
        ("Grunt stays on A1", "it has no route to a target")
    ]
