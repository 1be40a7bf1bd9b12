"""A campaign as one file to share, with those of its missions that we do not ship."""

import hashlib
import re
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from flareboard.errors import FlareboardError
from flareboard.files import own_pictures, pack_zip, packs
from flareboard.files.campaigns import (
    Campaign,
    campaign_in,
    holds_campaign,
    own_id,
    own_path,
    read_campaign,
    save_campaign,
    unknown_missions,
)
from flareboard.files.catalogue import (
    OWN_MISSIONS,
    PACK_COMPONENTS,
    PACK_MISSION,
    box_for,
    load_mission,
    mission_paths,
    shipped_paths,
)
from flareboard.files.disk import is_there, read_start
from flareboard.files.pack_zip import CAMPAIGN_FORMAT, LABEL
from flareboard.files.packs import Pack
from flareboard.files.save_file import is_save
from flareboard.files.writer import to_toml
from flareboard.limits import MOST_PACK_BYTES

_CAMPAIGN = "campaign.toml"
_MISSION_FILES = (PACK_MISSION, PACK_COMPONENTS)
_MISSION_FILE = re.compile(rf"(missions/\d+)/({'|'.join(map(re.escape, _MISSION_FILES))})")


class SharedCampaign(NamedTuple):
    """A campaign that has been read and checked. Chapters name the missions as they will be imported."""

    campaign: Campaign
    missions: list[Pack]


def is_campaign_file(path: Path) -> bool:
    """A campaign's pack, or its text. Raises FlareboardError if it is a pack that cannot be opened."""
    if not is_there(path) or is_save(path):
        return False
    if not packs.is_pack(path):
        return holds_campaign(path)
    with pack_zip.opened(path) as pack:
        return pack.label.format == CAMPAIGN_FORMAT


def export_campaign(campaign: Campaign, path: Path) -> None:
    """Never writes what `read_shared_campaign` would refuse."""
    if missing := unknown_missions(campaign):
        raise FlareboardError(f"The campaign was not shared. {missing[0]}")
    files, folders = {LABEL: to_toml({"format": CAMPAIGN_FORMAT}).encode()}, dict[str, str]()
    ours, paths = shipped_paths(), mission_paths()
    for mission_id in dict.fromkeys(chapter.mission for chapter in campaign.missions):
        if paths[mission_id] != ours.get(mission_id):
            folder = folders[mission_id] = f"missions/{len(folders) + 1}"
            texts, pictures = packs.contents_of(load_mission(mission_id), box_for(mission_id, campaign.game))
            files |= {f"{folder}/{name}": texts[name] for name in _MISSION_FILES}
            files |= {name: read_start(picture, MOST_PACK_BYTES) for name, picture in pictures.items()}
    files[_CAMPAIGN] = to_toml(_renamed(campaign, folders)).encode()
    packs.check_sizes(path, {name: len(content) for name, content in files.items()})
    _checked_campaign(path, files)
    pack_zip.write(path, files)


def read_shared_campaign(path: Path) -> SharedCampaign:
    """Writes nothing."""
    if not packs.is_pack(path):
        return SharedCampaign(read_campaign(path), [])
    with pack_zip.opened(path) as pack:
        packs.check_sizes(path, pack.sizes)
        pack.check_names(lambda name: name == _CAMPAIGN or _MISSION_FILE.fullmatch(name))
        return _checked_campaign(path, {name: pack.read(name, MOST_PACK_BYTES) for name in pack.sizes})


def import_campaign(path: Path) -> tuple[str, str]:
    """Returns its game and its id. Imported again, it keeps its progress and the player's changes."""
    campaign, missions = read_shared_campaign(path)
    for mission in missions:
        packs.keep_pack(mission, keep_changes=True)
    campaign_id = own_id(campaign, hashlib.sha256(to_toml(campaign).encode()).hexdigest()[:8])
    if is_there(own_path(known := f"{OWN_MISSIONS}/{path.stem}")) and own_path(known).samefile(path):
        return campaign.game, known
    if not is_there(own_path(campaign_id)):
        save_campaign(campaign, campaign_id)
    return campaign.game, campaign_id


def _renamed(campaign: Campaign, names: Mapping[str, str]) -> Campaign:
    chapters = [replace(each, mission=names.get(each.mission, each.mission)) for each in campaign.missions]
    return replace(campaign, missions=chapters)


def _checked_campaign(path: Path, files: Mapping[str, bytes]) -> SharedCampaign:
    document = pack_zip.document(path, files, _CAMPAIGN)
    campaign, missions = campaign_in(document), {}
    for folder in dict.fromkeys(chapter.mission for chapter in campaign.missions):
        if _MISSION_FILE.fullmatch(f"{folder}/{PACK_MISSION}"):
            missions[folder] = pack = _mission_pack(path, files, folder)
            if pack.mission.game != campaign.game:
                raise document.refusal([f'"{folder}" is a mission of another game.'])
    others = [chapter for chapter in campaign.missions if chapter.mission not in missions]
    document.refuse(unknown_missions(replace(campaign, missions=others)))
    imported = _renamed(campaign, {folder: pack.mission_id for folder, pack in missions.items()})
    return SharedCampaign(imported, list(missions.values()))


def _mission_pack(path: Path, files: Mapping[str, bytes], folder: str) -> Pack:
    """One of its missions, as if it had come in a pack of its own."""
    texts = {name: pack_zip.required(path, files, f"{folder}/{name}") for name in _MISSION_FILES}
    named = own_pictures.PICTURE_NAME.findall(b" ".join(texts.values()).decode(errors="replace"))
    wanted = {f"pictures/{name}{own_pictures.SUFFIX}" for name in named}
    pictures = {name: content for name, content in files.items() if name in wanted}
    return packs.checked_pack(path / folder, {LABEL: to_toml({}).encode(), **texts, **pictures})
