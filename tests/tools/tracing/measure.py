"""How often tracing is right: python -m tests.tools.tracing.measure [TAUGHT.jpg READ.jpg]

One page is taught with one example of each kind, and another is then read with none. Without arguments the
pages are generated. Beside each page of your own, put its labels as `flareboard trace --json` prints them.
"""

import json
import os
import sys
from collections import Counter
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from PIL import Image

from flareboard.errors import FlareboardError
from flareboard.files.tracing_examples import taught_file
from flareboard.tools.tracing.deep_rock.command import trace
from tests.tools.tracing import pages

MISSIONS = [f"deep-rock/rival-{number:02}" for number in range(1, 13)]
CONDITIONS = {"Scan": pages.SCAN, "Photo": pages.PHOTO, "Poor photo": pages.POOR_PHOTO}
FLAWS = {
    "As it is": pages.PERFECT,
    "Skew": pages.PERFECT._replace(skew=pages.PHOTO.skew),
    "Uneven light": pages.PERFECT._replace(shade=pages.PHOTO.shade, glare=pages.PHOTO.glare),
    "JPEG noise": pages.PERFECT._replace(blur=1, grain=8, quality=35),
    "Photo": pages.PHOTO,
    "Poor photo": pages.POOR_PHOTO,
}


def examples_of(spaces, icons, seed):
    """One of each kind, picked blindly, so a ground's may have an icon on it."""
    luck, examples = Random(seed), []
    for labels in (spaces, icons):
        for kind in sorted(set(labels.values())):
            examples.append((kind, luck.choice([space for space in labels if labels[space] == kind])))
    return examples


def by_space(icons):
    return {space: kind for kind, spaces in icons.items() for space in spaces}


def score(path, spaces, icons, taught):
    """An icon of a kind that was never taught can only be pointed out."""
    try:
        traced = trace(path, None, [])
    except FlareboardError:
        return Counter({"pictures": 1})
    read, known = by_space(traced.icons), {space: kind for space, kind in icons.items() if kind in taught}
    new = icons.keys() - known.keys()
    return Counter(
        {
            "pictures": 1,
            "boards found": 1,
            "spaces": len(spaces),
            "ground right": sum(traced.spaces[space] == ground for space, ground in spaces.items()),
            "icons taught": len(known),
            "icons read": sum(read.get(space) == kind for space, kind in known.items()),
            "false": sum(icons.get(space) != kind for space, kind in read.items()),
            "icons new": len(new),
            "pointed out": len(new & set(traced.unknown)),
        }
    )


def teach(path, spaces, icons, seed):
    taught_file("deep-rock").unlink(missing_ok=True)
    trace(path, None, examples_of(spaces, icons, seed))
    return set(icons.values())


def generated(path):
    tallies = {name: Counter() for name in CONDITIONS}
    for seed, pair in enumerate(zip(MISSIONS[:6], MISSIONS[6:], strict=True)):
        first, second = map(pages.cave_of, pair)
        pages.photo_of(first, seed, pages.SCAN).image.save(path, quality=95)
        taught = teach(path, first.kinds, first.icons, seed)
        for name, conditions in CONDITIONS.items():
            pages.photo_of(second, seed + 100, conditions).image.save(path, quality=95)
            tallies[name] += score(path, second.kinds, second.icons, taught)
    return tallies


def real(path, first, second):
    tallies = {}
    one, other = (json.loads(page.with_suffix(".json").read_bytes()) for page in (first, second))
    taught = teach(first, one["spaces"], by_space(one["icons"]), seed=0)
    for name, conditions in FLAWS.items():
        pages.photographed(Image.open(second), Random(0), conditions)[0].save(path, quality=95)
        tallies[name] = score(path, other["spaces"], by_space(other["icons"]), taught)
    return tallies


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        os.environ["FLAREBOARD_HOME"] = folder
        scratch, own = Path(folder) / "page.jpg", map(Path, sys.argv[1:])
        for name, tally in (real(scratch, *own) if sys.argv[1:] else generated(scratch)).items():
            print(name, dict(tally))
