"""Lists what a script can import from a release: `python -m tests.samples.public_names`."""

import inspect
import pkgutil
import re
from importlib import import_module
from typing import TypeVar

import flareboard

PUBLIC = re.compile(
    r"flareboard\.(cli|errors|limits|games|(table|board|files|tools)(\..*)?"
    r"|games\.\w+\.(game|actions|play|state|components|mission|plan)|games\.\w+\.actions\..*)"
)
_ABSENT = TypeVar("_ABSENT")  # A line of a text may look like an assignment.


def parameters(thing):
    """In order. "*" marks one that is given by keyword alone, and "=" one that has a default."""
    thing = inspect.unwrap(thing) if callable(thing) else thing
    if not (inspect.isfunction(thing) or inspect.ismethod(thing) or inspect.isclass(thing)):
        return []
    try:
        listed = inspect.signature(thing).parameters.values()
    except ValueError:  # An exception has no signature.
        return []
    named = [each for each in listed if each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD)]
    return [f"{'*' * (p.kind == p.KEYWORD_ONLY)}{p.name}{'=' * (p.default is not p.empty)}" for p in named]


def _defined_in(module):
    source = inspect.getsource(module)
    names = re.findall(r"^(?:class |def |(?=\w+(?::[^=\n]+)? = ))([A-Za-z]\w*)", source, re.MULTILINE)
    names = [name for name in names if not isinstance(vars(module).get(name, _ABSENT), TypeVar)]
    return dict.fromkeys([*names, *getattr(module, "__all__", ())])


def _lines(module):
    for name in _defined_in(module):
        thing = getattr(module, name)
        yield name, *parameters(thing)
        is_ours = inspect.isclass(thing) and thing.__module__.startswith("flareboard")
        for member in vars(thing) if is_ours else ():
            if not member.startswith("_") and member not in (each.strip("*=") for each in parameters(thing)):
                yield f"{name}.{member}", *parameters(getattr(thing, member))


if __name__ == "__main__":
    for found in pkgutil.walk_packages(flareboard.__path__, "flareboard."):
        if PUBLIC.fullmatch(found.name):
            print(f"[{found.name}]")
            for line in _lines(import_module(found.name)):
                print(*line)
