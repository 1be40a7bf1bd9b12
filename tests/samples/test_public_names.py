"""A script that was written against a release finds every name, and can call it as it did."""

from functools import reduce
from importlib import import_module
from pathlib import Path

from tests.samples.public_names import parameters

RELEASED = (Path(__file__).parent / "public-names-0.2.0.txt").read_text(encoding="utf-8").splitlines()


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
            now = parameters(reduce(getattr, name.split("."), module))
        except AttributeError:
            yield f"{module.__name__}.{name} has gone"
        else:
            if not takes_the_same_calls(then, now):
                yield f"{module.__name__}.{name} takes {' '.join(now)}"


def test_every_public_name_of_the_release_is_still_there():
    assert list(breaks(RELEASED)) == []


def test_a_lost_name_or_a_changed_parameter_is_noticed():
    lines = ["[flareboard.table.wording]", "tallied number", "sentence words", "counted number one"]
    assert list(breaks(lines)) == [
        "flareboard.table.wording.tallied has gone",
        "flareboard.table.wording.sentence takes phrase",
    ]
