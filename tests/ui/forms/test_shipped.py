"""The forms against everything that we ship."""

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from flareboard.files.boxes import game_named
from flareboard.files.catalogue import installed_games, shipped_box, shipped_missions
from flareboard.files.reader import Document
from flareboard.files.resources import BOARDS
from flareboard.ui.base.art import game_art_for
from flareboard.ui.base.labels import Wording
from flareboard.ui.dialogs.forms.field_types import field_type_of, field_types_in
from flareboard.ui.dialogs.forms.form import Form
from flareboard.ui.dialogs.forms.vocabulary import Vocabulary

pytestmark = [pytest.mark.usefixtures("qapp"), pytest.mark.parametrize("game_id", installed_games())]


def records_within(slot, found):
    if not slot.is_record:
        for part in slot.parts if slot.kind in (list, tuple, dict) else ():
            records_within(part, found)
    for record in set(slot.kinds) - found if slot.is_record else ():
        found.add(record)
        for field in field_types_in(record).values():
            records_within(field, found)
    return found


def records_of(game_id):
    game = game_named(game_id)
    return records_within(
        field_type_of(game.mission_type), records_within(field_type_of(game.box_type), set())
    )


def test_opening_and_saving_changes_nothing(game_id):
    box, forms = shipped_box(game_id), {}
    components = [component for _, section in box.sections() for component in section.values()]
    for record in (*components, *shipped_missions(game_id).values()):
        kind = type(record)
        if kind not in forms:
            forms[kind] = Form(kind, record, Vocabulary(game_art_for(game_id), box))
        forms[kind].set_value(record)
        assert (forms[kind].value(), forms[kind].problems()) == (record, [])
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def test_every_effect_can_be_started_from_nothing(game_id):
    vocabulary = Vocabulary(game_art_for(game_id), shipped_box(game_id))
    for kind in (record for record in records_of(game_id) if record.__struct_config__.tag):
        blank = vocabulary.blank_record(kind)
        assert Form(kind, blank, vocabulary).value() == blank


def test_the_wording_names_only_fields_that_exist(game_id):
    fields = {
        (base.__name__, name)
        for record in records_of(game_id)
        for base in record.__mro__
        for name in field_types_in(record)
    }
    wording = Document.read(BOARDS / game_id / "forms.toml").as_a(Wording)
    assert {(record, name) for record, names in wording.fields.items() for name in names} <= fields
