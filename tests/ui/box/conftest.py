import pytest
from PySide6.QtCore import Qt

from flareboard.ui.dialogs.box.my_box import MyBoxDialog


@pytest.fixture
def opened(qtbot):
    def open_box(game_id="deep-rock"):
        dialog = MyBoxDialog(game_id, None, None)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose, False)
        qtbot.addWidget(dialog, before_close_func=MyBoxDialog.close_anyway)
        dialog.show()
        return dialog

    return open_box
