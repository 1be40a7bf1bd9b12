"""A script that was written against a release finds every name, and can call it as it did."""

from enum import EnumType
from functools import reduce
from importlib import import_module
from pathlib import Path

import pytest
from msgspec.structs import replace

from flareboard.files import drafts, my_box
from flareboard.table.components import Amendment
from flareboard.table.engine import Engine
from flareboard.table.events import Event
from flareboard.table.steps import Step
from flareboard.tools.editing.session import Session
from flareboard.tools.targets import mission_setup
from tests.samples.public_names import parameters

# The releases differ on its fourth parameter. It takes either, which a test below holds.
TAKES_BOTH = {"0.1.0": ("Session ",), "0.2.0": ()}


def takes_the_same_calls(then, now):
    def by_position(listed):
        return [each.rstrip("=") for each in listed if not each.startswith("*")]

    needed_then, needed_now = (
        {each.strip("*") for each in listed if "=" not in each} for listed in (then, now)
    )
    return (
        by_position(now)[: len(by_position(then))] == by_position(then)
        and {each.strip("*=") for each in then} <= {each.strip("*=") for each in now}
        and needed_now <= needed_then
    )


def breaks(lines):
    for line in lines:
        if line.startswith("["):
            module = import_module(line.strip("[]"))
            continue
        name, *then = line.split()
        try:
            thing = reduce(getattr, name.split("."), module)
        except AttributeError:
            yield f"{module.__name__}.{name} has gone"
        else:
            is_enum = isinstance(thing, EnumType)  # Its signature is Python's, and varies by version.
            if not is_enum and not takes_the_same_calls(then, now := parameters(thing)):
                yield f"{module.__name__}.{name} takes {' '.join(now)}"


@pytest.mark.parametrize("release", TAKES_BOTH)
def test_every_public_name_of_the_release_is_still_there(release):
    lines = (Path(__file__).parent / f"public-names-{release}.txt").read_text(encoding="utf-8").splitlines()
    assert list(breaks(line for line in lines if not line.startswith(TAKES_BOTH[release]))) == []


def test_a_session_takes_the_name_of_its_draft():
    mission = mission_setup("deep-rock/first-mission").mission
    for session in (Session("", mission, None, "first"), Session("", mission, draft_name="second")):
        session.keep_draft(replace(mission, title="Changed"))
    assert [draft.name for draft in drafts.list_drafts()] == ["first", "second"]


def test_a_correction_is_remembered_once_and_forgotten_alone():
    other = Amendment("creatures", "exploder", {"health": 2})
    latest = Amendment("creatures", "grunt", {"health": 4})
    for amendment in (other, Amendment("creatures", "Grunt", {"health": 3}), latest):
        my_box.remember("deep-rock", amendment)
    assert my_box.corrections("deep-rock") == [other, latest]
    my_box.forget("deep-rock", "creatures", "GRUNT")
    assert my_box.corrections("deep-rock") == [other]


class Announce(Step, frozen=True):
    text: str

    def run(self, play):
        play.tell(Event("note", self.text))
        if self.text == "first":
            play.then(Announce("rolling"), Announce("too late"))
        elif self.text == "rolling":
            play.roll([next(iter(play.box.dice))], "A test")


def test_the_engine_foresees_up_to_the_first_roll():
    engine = Engine(mission_setup("deep-rock/first-mission"))
    events = engine.foresee(engine.laid_out(), Announce("first"))
    assert [event.text for event in events] == ["first", "rolling"]


def test_a_lost_name_or_a_changed_parameter_is_noticed():
    lines = ["[flareboard.table.wording]", "tallied number", "sentence words", "counted number one"]
    assert list(breaks(lines)) == [
        "flareboard.table.wording.tallied has gone",
        "flareboard.table.wording.sentence takes phrase",
    ]
