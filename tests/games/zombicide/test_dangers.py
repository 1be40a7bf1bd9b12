"""Warnings of defeat, and a Xeno's whole way. A Soldier has Armor 3; a Hunter has 2 Actions and deals 1."""

import random

import pytest

from flareboard.games.zombicide.aids.dangers import casualties, fatal_mold
from flareboard.games.zombicide.aids.pursuit import pursuit
from flareboard.games.zombicide.components import ACTIVE_MOLD
from flareboard.games.zombicide.play import zone_of
from flareboard.games.zombicide.rules.xenos.mold import SpreadMold, active_spawns
from flareboard.games.zombicide.rules.xenos.phase import HordeActs
from tests.games.zombicide.table import Table, table_of
from tests.support import copy_of


@pytest.mark.parametrize(
    ("xenos", "dies"),
    [
        ("3 worker a", True),
        ("2 worker a, 5 worker b", False),
        ("2 worker a, hunter b", True),
        ("3 hunter c", False),
    ],
)
def test_a_survivor_dies_of_as_much_damage_as_his_armor(xenos, dies):
    assert [each.zone for each in casualties(table_of(f"soldier a, {xenos}").play)] == ["a"] * dies


def test_the_casualties_are_those_who_then_die():
    chance, deaths = random.Random(1), set()
    for _ in range(20):
        xenos = [f"{chance.choice(['worker', 'hunter', 'tank'])} {chance.choice('abcd')}" for _ in range(5)]
        t = table_of(", ".join(["soldier a", f"civilian {chance.choice('abe')}", *xenos]))
        doomed = sorted(each.name for each in casualties(t.play))
        t.match.run(HordeActs())
        assert doomed == sorted(t.play.name_of(each) for each in t.play.team() if not each.health)
        deaths.add(bool(doomed))
    assert deaths == {False, True}


def test_the_fatal_zones_are_those_where_mold_then_loses():
    t = Table.mission(1)
    way = t.play.all_ways().route(*map(zone_of, active_spawns(t.play)[:2]))
    for zone in (way[0], *way[3:]):
        t.play.place(ACTIVE_MOLD, zone)
    assert fatal_mold(t.play) == []
    t.play.place(ACTIVE_MOLD, way[2])
    lost = []
    for zone in sorted(t.play.plan.cells):
        real = copy_of(t.match)
        real.run(SpreadMold(zone))
        lost += [zone] * bool(real.state.outcome and "Mold joins" in real.state.outcome.reason)
    assert fatal_mold(t.play) == lost == [way[1]]


@pytest.mark.parametrize(
    ("kind", "cells", "stops"),
    [("worker", "a b c d e", "dcba"), ("hunter", "a b c d e", "ca"), ("worker", "a b=c d e", "dccba")],
)
def test_a_xeno_has_a_stop_for_each_activation_and_spends_one_on_a_door(kind, cells, stops):
    t = table_of(f"soldier a, {kind} e", cells)
    xeno = t.piece(kind, "e")
    way = pursuit(t.play, xeno)
    assert ("".join(way.stops), len(way.prey)) == (stops, 1)
    assert "".join(t.activate().play.piece(xeno.id).at for _ in stops) == stops


def test_the_log_says_why_a_xeno_stays():
    events = table_of("soldier a").match.run(HordeActs()).events
    assert (events[-1].text, events[-1].why) == ("1 Worker stays in z", "nothing to see or hear")
