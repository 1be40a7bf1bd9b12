from typing import Annotated, Literal

import pytest
from msgspec import Meta
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QApplication

from flareboard.table.components import Box, Count, Die, Record
from flareboard.table.meanings import DieId
from flareboard.ui.base.art import GameArt
from flareboard.ui.dialogs.forms.form import Form
from flareboard.ui.dialogs.forms.vocabulary import Vocabulary
from tests.ui.forms.filling import choose, control, offered, type_into
from tests.ui.hand import button_named, click


class Effect(Record, tag_field="do"):
    pass


class Heal(Effect, tag="heal"):
    amount: Count = 1


class Hurt(Effect, tag="hurt"):
    die: DieId
    amount: Count = 1


class Charge(Record):
    fuse: Annotated[int, Meta(ge=1, le=6)] = 2


class Gadget(Record):
    name: str
    text: str = ""
    weight: Annotated[int, Meta(ge=1, le=9)] = 1
    uses: Count | None = None
    noisy: bool = False
    level: Literal["blue", "yellow", "orange"] = "blue"
    charge: Charge | None = None
    effects: list[Heal | Hurt] = []
    corner: tuple[int, int] = (0, 0)
    spare: Annotated[tuple[DieId, ...], Meta(max_length=1)] = ()
    ammo: dict[DieId, Count] = {}


BOX = Box(dice={"red": Die(name="red die", faces=["1"]), "blue": Die(name="blue die", faces=["2"])})
VOCABULARY = Vocabulary(GameArt(), BOX)


@pytest.fixture
def shown(qtbot):
    def show(value, fields=None):
        form = Form(type(value), value, VOCABULARY, fields)
        qtbot.addWidget(form)
        form.show()
        return form

    return show


def test_words_numbers_switches_and_choices(shown):
    form = shown(Gadget("Mine"))
    type_into(form, "Name", "<b>Trap</b>")
    type_into(form, "Weight", 7)
    type_into(form, "Uses", 0)
    type_into(form, "Corner", 4, index=1)
    click(button_named(form, "Noisy"))
    choose(form, "Level", "Orange")
    assert form.value() == Gadget("<b>Trap</b>", weight=7, uses=0, noisy=True, level="orange", corner=(0, 4))
    assert offered(form, "Level") == ["Blue", "Yellow", "Orange"]


def test_a_number_stays_within_its_limits_and_ignores_the_wheel(shown):
    form = shown(Gadget("Mine"))
    type_into(form, "Weight", 45)
    keys, phase = Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase
    turn = QWheelEvent(
        QPointF(), QPointF(), QPoint(), QPoint(0, 120), Qt.MouseButton.NoButton, keys, phase, False
    )
    QApplication.sendEvent(control(form, "Weight"), turn)
    assert form.value().weight == 4


def test_effects_are_added_changed_moved_and_removed(shown):
    form = shown(Gadget("Mine", effects=[Heal(3)]))
    click(button_named(form, "Effects: add"))
    type_into(form, "Amount", 5, index=1)
    choose(form, "Effects", "Hurt", index=1)
    choose(form, "Die", "Blue die")
    assert form.value().effects == [Heal(3), Hurt("blue", 5)]
    click(button_named(form, "Move Effects 2 up"))
    assert form.value().effects == [Hurt("blue", 5), Heal(3)]
    click(button_named(form, "Remove Effects 2"))
    assert form.value().effects == [Hurt("blue", 5)]


def test_a_look_at_another_kind_or_a_stray_switch_loses_nothing(shown):
    gadget = Gadget("Mine", charge=Charge(5), effects=[Hurt("blue", 4)])
    form = shown(gadget)
    choose(form, "Effects", "Heal")
    click(button_named(form, "Charge"))
    assert form.value() == Gadget("Mine", effects=[Heal(4)])
    choose(form, "Effects", "Hurt")
    click(button_named(form, "Charge"))
    assert form.value() == gadget


def test_a_full_list_takes_no_more(shown):
    form = shown(Gadget("Mine"))
    click(add := button_named(form, "Spare: add"))
    assert (form.value().spare, add.isVisible()) == (("red",), False)


def test_problems_are_plain_sentences(shown):
    form = shown(Gadget("Mine", ammo={"red": 2}))
    click(button_named(form, "Ammo: add"))
    assert (form.value().ammo, form.problems()) == ({"red": 2, "blue": 0}, [])
    type_into(form, "Name", " ")
    choose(form, "Ammo", "Red die", index=1)
    assert form.problems() == ["Name is empty.", 'Ammo: "red" is listed twice.']
    click(button_named(form, "Remove Ammo 2"))
    assert form.problems() == ["Name is empty."]


def test_fields_that_are_not_shown_pass_through(shown):
    form = shown(Gadget("Mine", noisy=True), ["weight"])
    type_into(form, "Weight", 3)
    assert form.value() == Gadget("Mine", weight=3, noisy=True)


def test_only_the_player_sets_off_changed(shown, qtbot):
    form, odd = shown(Gadget("Mine")), Gadget("Trap", "one\n two\xa0\n", effects=[Hurt("lost-die")])
    with qtbot.assertNotEmitted(form.changed):
        form.set_value(odd)
    assert form.value() == odd
    with qtbot.waitSignal(form.changed):
        click(button_named(form, "Noisy"))
