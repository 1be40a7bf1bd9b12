import shutil
import zipfile
from pathlib import Path

import pytest

from flareboard.cli import main
from flareboard.errors import FlareboardError
from flareboard.files.campaign_packs import export_campaign, import_campaign, is_campaign_file
from flareboard.files.campaign_progress import progress_path
from flareboard.files.campaigns import list_campaigns, read_campaign, unknown_missions, unreadable_campaigns
from flareboard.files.catalogue import load_mission, mission_paths
from flareboard.files.home import campaigns_folder, missions_folder, saves_folder
from flareboard.games import GAMES
from flareboard.tools.campaigns.stages import stage_setup
from tests.campaigns.dives import DIVE, begin, own_campaign, standing, statuses

SAMPLES = Path(__file__).parents[1] / "samples"
SAMPLE = SAMPLES / "campaigns/campaign-format-1.toml"
PACK = SAMPLES / "campaigns/campaign.flarepack"


def test_our_campaigns_name_our_missions_and_the_books_go_in_order():
    ours = {entry.id: entry.campaign for game in GAMES for entry in list_campaigns(game)}
    assert not any(map(unknown_missions, ours.values()))
    for campaign, name, count in (
        ("rival-incursion", "deep-rock/rival", 12),
        ("crossover", "zombicide/crossover", 10),
    ):
        chapters = ours[f"{name.partition('/')[0]}/{campaign}"].missions
        assert [each.mission for each in chapters] == [f"{name}-{n:02}" for n in range(1, count + 1)]


def test_the_samples_open(capsys):
    assert main(["check", str(SAMPLE)]) == main(["check", str(PACK)]) == 0
    printed = capsys.readouterr().out
    assert "1. We're Not Doing That\n2. Off to a Great Start" in printed
    assert "(in the pack)" in printed
    progress_path(DIVE).parent.mkdir(parents=True)
    shutil.copy(SAMPLES / "campaigns/progress-format-1.toml", progress_path(DIVE))
    assert stage_setup(standing(), 1).campaign.carried.heroes["gunner"].health == 3
    saves_folder().mkdir()
    shutil.copy(SAMPLES / "campaigns/at-the-shop-format-1.flareboard", saves_folder())
    assert statuses() == "won playing locked"
    assert main(["check", str(standing().next_stop.attempt.save)]) == 0


def test_a_campaign_as_people_type_it_reads_alike(tmp_path):
    typed = 'Game = "Deep Rock"\r\nTitle = “A”\r\ncarry-over = True\r\n'
    typed += 'missions = ["Rival 10", "deep-rock/rival-6"]'
    (path := tmp_path / "typed.toml").write_text(typed, encoding="utf-16")
    campaign = read_campaign(path)
    assert (campaign.carry_over, campaign.chapter_keys()) == (True, read_campaign(SAMPLE).chapter_keys())


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ("rival-06", "rivel-06", r'no mission "deep-rock/rivel-06". Did you mean .*Line 13'),
        ("deep-rock/rival-06", "xcom/suppression", "Deep Rock Galactic has no mission"),
        ("story", "storey", 'line 10.*Did you mean "story"'),
        ("format = 1", "format = 2", "newer Flareboard"),
        ("The Café Run", " ", "needs a title"),
        (
            "[[missions]]",
            '[[missions]]\nmission = "rival-01"\n' * 49 + "[[missions]]",
            "limit for a campaign is 50",
        ),
    ],
    ids=range(6),
)
def test_a_mistake_is_named(tmp_path, old, new, told):
    (path := tmp_path / "bad.toml").write_text(SAMPLE.read_text("utf-8").replace(old, new, 1), "utf-8")
    with pytest.raises(FlareboardError, match=told):
        import_campaign(path)
    assert not campaigns_folder().exists()


def test_a_bad_file_among_the_campaigns_is_named_and_hides_no_other():
    ours = own_campaign("deep-rock/rival-01")
    (campaigns_folder() / "bad.toml").write_text("missions = [")
    assert list_campaigns("deep-rock")[-1].id == ours
    assert ["bad.toml" in problem for problem in unreadable_campaigns()] == [True]


def test_a_pack_brings_a_campaign_and_its_own_missions_to_another_computer(tmp_path, monkeypatch):
    missions_folder().mkdir()
    text = mission_paths()["deep-rock/rival-01"].read_text().replace("Minerals A'Plenty", "My cave")
    (missions_folder() / "cave.toml").write_text(text)
    campaign = standing(own_campaign("mine/cave", "deep-rock/rival-10", "mine/cave")).entry.campaign
    export_campaign(campaign, path := tmp_path / "ours.flarepack")
    mine = load_mission("mine/cave")

    monkeypatch.setenv("FLAREBOARD_HOME", str(tmp_path / "friend"))
    _, theirs = import_campaign(path)
    assert begin(0, theirs).setup.mission == mine
    assert import_campaign(path)[1] == theirs
    assert statuses(theirs) == "playing locked locked"
    assert not any(
        is_campaign_file(SAMPLES / name) for name in ("pack.flarepack", "box.flarepack", "mission.toml")
    )


@pytest.mark.parametrize(
    ("change", "told"),
    [
        ({"missions/1/mission.toml": None}, "no missions/1/mission.toml"),
        ({"../x.toml": b""}, "does not belong"),
    ],
)
def test_an_unsound_pack_is_refused_before_anything_is_written(tmp_path, home, change, told):
    with zipfile.ZipFile(PACK) as sound, zipfile.ZipFile(path := tmp_path / "bad.flarepack", "w") as bad:
        for name, content in ({name: sound.read(name) for name in sound.namelist()} | change).items():
            if content is not None:
                bad.writestr(name, content)
    with pytest.raises(FlareboardError, match=told):
        import_campaign(path)
    assert not list(home.iterdir())
