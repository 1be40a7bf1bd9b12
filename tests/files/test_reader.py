import codecs
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from flareboard.errors import FlareboardError
from flareboard.files.catalogue import read_mission
from flareboard.files.disk import as_text
from flareboard.limits import MOST_TEXT_BYTES
from tests.toy import CHASE
from tests.toy.game import GainGold, ToyMission

pytestmark = pytest.mark.usefixtures("toy")

TEXT = CHASE.read_text(encoding="utf-8")
MISSION = ToyMission(
    game="toy",
    title="Café chase",
    level="Easy",
    length=12,
    weather="heavy-rain",
    enemies=["wolf"],
    rewards=[GainGold(2)],
    map=". . .\n . # .\n",
)
SAVED_AS = {
    "plain": TEXT.encode(),
    "with a BOM": TEXT.encode("utf-8-sig"),
    "UTF-16": TEXT.encode("utf-16"),
    "UTF-16, big end first": codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be"),
    "UTF-16 without a BOM": TEXT.encode("utf-16-le"),
    "Windows-1252": TEXT.encode("cp1252"),
    "Windows line ends": TEXT.replace("\n", "\r\n").encode(),
    "old Mac line ends": TEXT.replace("\n", "\r").encode(),
    "no-break spaces": TEXT.replace(" ", "\u00a0").encode(),
    "trailing spaces": TEXT.replace("\n", " \t\n").encode(),
}


@pytest.fixture
def read(tmp_path):
    def read_bytes(content):
        path = tmp_path / "typed.toml"
        path.write_bytes(content)
        return read_mission(path)

    return read_bytes


def retyped(old, new):
    assert old in TEXT
    return TEXT.replace(old, new).encode()


@pytest.mark.parametrize("way", SAVED_AS)
def test_however_a_file_was_saved_it_reads_the_same(read, way):
    assert read(SAVED_AS[way]) == MISSION


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("format = 1\n", ""),
        ("format", "Format"),
        ('game = "toy"', 'GAME = "Toy"'),
        ("length", "Length"),
        ("length = 12", 'length = "12"'),
        ("format = 1", '```toml\nformat = "1"'),
        ('"toy"', '"ｔｏｙ"'),
        ("heavy-rain", "Heavy Rain"),
        ('do = "gain-gold", amount', 'Do = "GAIN_GOLD", Amount'),
        ('["wolf"]', '["Wolf"]'),
    ],
)
def test_letter_case_does_not_matter(read, old, new):
    assert read(retyped(old, new)) == MISSION


def test_respelling_a_name_leaves_the_prose_alone(read):
    mission = read(retyped('["wolf"]', '["WOLF"]\nbriefing = "Wolf"'))
    assert (mission.enemies, mission.briefing) == (["wolf"], "Wolf")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("length", "lenght", ', line 5: "lenght" is not known here. Did you mean "length"?'),
        (
            "heavy-rain",
            "hevy-rain",
            ', line 6, in weather: "hevy-rain" is not known here. Did you mean "heavy-',
        ),
        ("gain-gold", "gain-glod", ', line 8, in rewards > item 1 > do: "gain-glod" is not known here. Did'),
        (
            'do = "gain-gold", ',
            "",
            ', line 8, in rewards > item 1: "do" is missing. It is one of: gain-gold, heal.',
        ),
        (
            "= 2 }",
            '= "two" }',
            ", line 8, in rewards > item 1 > amount: Expected a whole number, got text in quotes.",
        ),
        ("12", "1000", ", line 5, in length: Expected a whole number <= 99."),
        ("length = 12", "", ': "length" is missing.'),
        ("length = 12", "length = 12\nLength = 13", ', line 6: "length" is given twice.'),
        ("Café chase", " ", ': a mission needs a "title"'),
        ('game = "toy"', "", ': "game" is missing.'),
        ('"toy"', '"toys"', ', line 2, in game: "toys" is not known here. Did you mean "toy"?'),
        ('"wolf"', '"bear"', ': There is no figure "bear".'),
        ("length = 12", "length 12", " is not valid TOML on line 5. Each line reads key = value"),
        ("format = 1", "format = 3", " was made by a newer Flareboard (format 3; this one reads up to 2)."),
        ("format = 1", 'format = "one"', ': "format" must be a whole number'),
        pytest.param("12", "[" * 5000 + "]" * 5000, " has lists or tables nested too deeply.", id="deep"),
        pytest.param(
            "12", "12 #" + "-" * MOST_TEXT_BYTES, " is too large: the limit is 1,000,000", id="large"
        ),
        ("12", "\0", " is not valid TOML on line 5. It holds an invisible character."),
    ],
)
def test_a_mistake_names_the_file_the_place_and_the_cure(read, old, new, message):
    with pytest.raises(FlareboardError) as refused:
        read(retyped(old, new))
    assert f"typed.toml{message}" in str(refused.value)


@settings(max_examples=200)
@given(place=st.integers(0, len(TEXT)), cut=st.integers(0, 12), slip=st.binary(max_size=4))
def test_a_slip_anywhere_gives_a_mission_or_a_plain_error(read, place, cut, slip):
    content = TEXT.encode()
    with suppress(FlareboardError):
        assert isinstance(read(content[:place] + slip + content[place + cut :]), ToyMission)


@pytest.mark.parametrize(
    ("names", "code_page", "system"),
    [
        ("Émeute à Paris|Città perduta|Rød alarm", "cp1252", "cp1252"),
        ("Засада|Рой жуков|Паника в Азии", "cp1251", "cp1251"),
        ("Zasadzka pająków|Trzęsienie|Łowca", "cp1250", "cp1250"),
        ("Saldırı|Panik başladı|Ağır darbe", "cp1254", "UTF-8"),
        ("待ち伏せ|パニック|大群の襲撃", "cp932", "UTF-8"),
    ],
)
def test_a_sheet_is_read_in_the_code_page_that_excel_wrote(monkeypatch, names, code_page, system):
    monkeypatch.setattr("locale.getencoding", lambda: system)
    sheet = "name;copies\r\n" + "".join(f"{name};2\r\n" for name in names.split("|"))
    assert as_text(sheet.encode(code_page), "deck.csv") == sheet
