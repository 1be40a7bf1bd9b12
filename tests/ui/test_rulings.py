from flareboard.files.boxes import game_named
from flareboard.ui.base import preferences
from flareboard.ui.dialogs.rulings import RulingsDialog
from tests.ui.hand import button_named, click


def test_only_a_changed_reading_is_remembered(qtbot):
    game, applied = game_named("dark-sector"), {}
    dialog = RulingsDialog(game, {"flanker": "exposed"}, applied.update, None)
    dialog.show()
    dialog.boxes["split-double"].setCurrentIndex(1)
    click(button_named(dialog, "Apply"))
    assert preferences.rulings(game) == {"split-double": "twice"}
    assert (applied["flanker"], applied["split-double"]) == ("exposed", "twice")


def test_a_former_default_stored_by_an_earlier_release_is_no_choice():
    game = game_named("dark-sector")
    preferences.remember("rulings/dark-sector/flanker", "exposed")
    preferences.remember("rulings/dark-sector/special-reloading", "free")
    assert preferences.rulings(game) == {"flanker": "exposed"}
    preferences.remember_reading(game, "flanker", "safe")
    preferences.remember_reading(game, "special-reloading", "free")
    assert preferences.rulings(game) == {"flanker": "safe", "special-reloading": "free"}
