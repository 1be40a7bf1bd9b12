"""Another owner's box, which we do not ship."""

from msgspec.structs import replace
from PIL import Image

from flareboard.files import my_box
from flareboard.files.catalogue import load_mission, own_copy_path, shipped_box
from flareboard.files.home import missions_folder
from flareboard.files.own_pictures import keep_image
from flareboard.files.tracings import Backdrop, Tracing, write_tracing
from flareboard.files.writer import write_toml
from flareboard.table.card_lines import CardLines
from flareboard.tools.box_editing import Key, with_drafts
from flareboard.tools.box_sharing.parts import own_parts, share_parts

GRUNT, LURKER, AMBUSH = Key("creatures", "grunt"), Key("creatures", "my-lurker"), Key("events", "my-ambush")
PAGE = Tracing(Backdrop(b"a page of the mission book", (0, 0, 9, 9), 0.5))


def fill_box():
    """Two games: a changed creature, a new one, a card that places it, a tile face and two missions."""
    ours, photo = shipped_box("deep-rock"), keep_image(Image.new("RGB", (20, 28), "red"))
    grunt = GRUNT.within(ours).as_yours()
    drafts = {GRUNT: replace(grunt, health=4), LURKER: replace(grunt, name="Lurker")}
    ambush = CardLines.of_deck(with_drafts(ours, drafts), "events").read("2 lurkers at exit 1")
    drafts[AMBUSH] = replace(ambush, name="Ambush", art=photo, count=3)
    my_box.rewrite("deep-rock", [key.amendment(each) for key, each in drafts.items()])
    face = shipped_box("zombicide").faces["05-R"].as_yours()
    my_box.rewrite("zombicide", [Key("faces", "05-R").amendment(face)])
    mission = load_mission("deep-rock/rival-01")
    write_toml(missions_folder() / "lost-mule.toml", replace(mission, title="Lost Mule"))
    write_toml(own_copy_path("deep-rock/rival-01"), replace(mission, briefing="As in my book."))
    write_tracing("mine/lost-mule", PAGE)


def share_box(path, *, with_pages=False):
    parts = own_parts()
    share_parts(path, "Our table's box", parts, parts, with_pages=with_pages)
    return path
