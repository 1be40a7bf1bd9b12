"""Cards from pictures: cutting a huge photo, how many cards are found, and a game with many of them."""

import subprocess
import sys
from functools import partial
from pathlib import Path
from random import Random

from flareboard.benchmark.memory import peak_memory
from flareboard.benchmark.staged_cards import draw_card
from flareboard.benchmark.staged_photos import HELD_OUT, staged_photo
from flareboard.benchmark.tables import next_decision, table_in
from flareboard.benchmark.timing import Figures, let_qt_catch_up, timed
from flareboard.files.home import home_folder
from flareboard.files.own_pictures import WHOLE_CARD_SIDE, keep_whole_card
from flareboard.files.saves import start_saved_match
from flareboard.table.events import CardRef
from flareboard.table.luck import Luck
from flareboard.table.questions import LEAVE_TO_LUCK
from flareboard.tools.box_editing import BoxEditor
from flareboard.tools.card_cutting.pages import find_cards, keep_cards, open_pages
from flareboard.tools.photo_cards import decks_for_photos, photo_cards
from flareboard.tools.targets import mission_setup
from flareboard.ui.window import Window

HELD_OUT_SEEDS = range(4000, 4040)
PHOTOGRAPHED = 200
_DECISIONS = 60
_TAKE_HUGE_PHOTO = """
import sys
from flareboard.benchmark.staged_photos import staged_photo
staged_photo(0, cards=12).picture.resize((8192, 6144)).save(sys.argv[1], quality=95)
"""


def measure_cutting() -> Figures:
    """From the file to twelve stored cards. Another process makes the photo, which takes far more memory."""
    path = Path(home_folder(), "huge.jpg")
    subprocess.run([sys.executable, "-c", _TAKE_HUGE_PHOTO, path], check=True)
    figures = {"cutting_s": timed(lambda: keep_cards(open_pages([path]))) / 1000}
    figures |= peak_memory("cutting_mb")
    photos = map(partial(staged_photo, styles=HELD_OUT), HELD_OUT_SEEDS)
    counts = [(photo.count_found(find_cards(photo.picture)), len(photo.cards)) for photo in photos]
    found, laid = map(sum, zip(*counts, strict=True))
    return figures | {"cards_found_percent": 100 * found / laid}


def measure_photographed(window: Window, mission: str) -> Figures:
    """Each card is pointed at once, and then the game is played for a while."""
    editor, random = BoxEditor(mission.partition("/")[0]), Random(0)
    size = WHOLE_CARD_SIDE * 5 // 7, WHOLE_CARD_SIDE
    faces = (draw_card("black", size, Random(0), random).convert("RGB") for _ in range(PHOTOGRAPHED))
    deck = decks_for_photos(editor.game, editor.box)[0]
    cards = photo_cards(editor.game, editor.box, deck, [*map(keep_whole_card, faces)])
    keys = editor.add_all(editor.box.decks[deck].section, cards)
    editor.save()
    window.play(start_saved_match(mission_setup(mission), Luck(0)))
    controller = table_in(window).controller
    for key in keys:
        controller.card_hovered.emit(controller.view.card_face(controller.play, CardRef(deck, key.id)))
        let_qt_catch_up()
    while controller.match.store.cursor < _DECISIONS and not controller.match.state.outcome:
        question = controller.match.question
        if question and question.kind == "card":
            controller.answer(LEAVE_TO_LUCK)
        else:
            next_decision(controller.match, controller)()
        let_qt_catch_up()
    return peak_memory("photographed_mb")
