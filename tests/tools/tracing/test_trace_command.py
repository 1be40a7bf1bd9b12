import json
from math import dist
from pathlib import Path
from shutil import copytree

import msgspec
import pytest
from PIL import Image

from flareboard.cli import main
from flareboard.errors import FlareboardError
from flareboard.files.tracing_examples import read_taught, taught_file, write_taught
from flareboard.tools.tracing.lattice import PAGE_SIDE
from tests.tools.tracing import pages
from tests.tools.tracing.measure import by_space, examples_of

SAMPLE = Path(__file__).parents[2] / "samples" / "editor" / "taught-format-1"


@pytest.fixture
def trace(capsys):
    def run(path, *options):
        assert main(["trace", str(path), *options, "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return run


def test_one_example_of_each_kind_reads_the_page_and_is_remembered(trace, tmp_path):
    cave, photo = pages.cave_of(pages.SECOND), pages.shared_photo(pages.SECOND)
    large = photo.image.resize([2 * side for side in photo.image.size], Image.Resampling.NEAREST)
    large.crop((0, 0, 2 * PAGE_SIDE, large.height)).save(
        path := tmp_path / "large.jpg"
    )  # It is opened smaller.
    examples = [f"--example={kind}={space.lower()}" for kind, space in examples_of(cave.kinds, cave.icons, 0)]
    read = trace(path, *examples)
    assert (read["spaces"], by_space(read["icons"]), read["unknown"]) == (cave.kinds, cave.icons, [])
    for space, (x, y) in zip(["A1", "A15", "O15", "O1"], photo.corners, strict=True):
        assert dist(read["corners"][space], (2 * x, 2 * y)) < 8
    assert {example.kind for example in read_taught("deep-rock")} >= set(cave.icons.values())


def test_the_sample_from_another_page_reads_this_one_and_points_out_what_it_lacks(trace, home, tmp_path):
    copytree(SAMPLE, home / "tracings")
    cave, photo = pages.cave_of(pages.SECOND), pages.shared_photo(pages.SECOND)
    photo.image.save(path := tmp_path / "page.jpg", quality=95)
    read = trace(path, "--corners", *("{:.0f},{:.0f}".format(*photo.handles[n]) for n in (0, 1, 3, 2)))
    assert read["spaces"] == cave.kinds
    assert by_space(read["icons"]) | dict.fromkeys(read["unknown"], "exploder") == cave.icons
    assert len(read["unknown"]) == 1


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--example rock=A1", "No board was found"),
        ("--example rock=A1 --corners 20,20 280,20 20,240 280,240", "No board was found"),
        ("--corners 20,20 280,20 280,240 20,240", "A1, A15, O1 and O15"),
        ("--corners 1,1 2,2 3,3 nan,4", '"nan,4" is not a pixel'),
        ("--example grunts=A1", '"grunt"'),
        ("--example grunt=E1", '"E1" is not a space'),
    ],
)
def test_a_failure_names_its_cause_and_keeps_nothing(capsys, tmp_path, options, message):
    Image.effect_noise((300, 260), 60).save(path := tmp_path / "noise.png")
    assert main(["trace", str(path), *options.split(), "--json"]) == 1
    printed = capsys.readouterr()
    assert (printed.out, message in printed.err, taught_file("deep-rock").exists()) == ("", True, False)


def test_a_damaged_file_teaches_nothing_and_a_newer_one_is_left_alone(home):
    copytree(SAMPLE, home / "tracings")
    path, examples = taught_file("deep-rock"), read_taught("deep-rock")
    path.write_bytes(path.read_bytes()[:-9])
    assert read_taught("deep-rock") == []
    path.write_bytes(newer := msgspec.msgpack.encode({"format": 2}))
    with pytest.raises(FlareboardError, match="newer Flareboard"):
        write_taught("deep-rock", examples)
    assert path.read_bytes() == newer
