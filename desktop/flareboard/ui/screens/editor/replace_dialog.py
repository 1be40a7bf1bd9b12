"""Shows a kept drawing beside the one that would replace it."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from flareboard.ui.base.widgets import basic
from flareboard.ui.base.widgets.dialog import Dialog

_EFFECT = "Every mission that uses it would change. The old one stays in My box, under Earlier versions."


class ReplaceDialog(Dialog):
    """Esc and Enter both go back to the drawing."""

    replace_requested = Signal()
    both_requested = Signal()

    def __init__(self, name: str, old: QWidget, new: QWidget, parent: QWidget) -> None:
        super().__init__("Replace a drawing", parent, (660, 480))
        self.old, self.new = basic.named(old, "In My box now"), basic.named(new, "Your new drawing")
        pictures = basic.row(spacing=16)
        for picture in (old, new):
            side = basic.column(basic.heading(picture.accessibleName()), picture, grow=picture)
            pictures.addLayout(side, 1)
        back = basic.button("Keep editing", self.reject)
        both = basic.button("Keep both", self.both_requested.emit)
        both.setToolTip(basic.plain_tip("Leave the old one as it is, and add this one beside it."))
        foot = basic.row(basic.STRETCH, back, both, basic.button("Replace it", self.replace_requested.emit))
        title = basic.label(f"My box already has “{name}”", 18, bold=True)
        layout = basic.column(
            title, pictures, basic.label(_EFFECT, role="muted"), foot, spacing=12, margin=16, grow=pictures
        )
        self.setLayout(layout)
        self.replace_requested.connect(self.accept)  # First, so that this is closed before its parent is.
        self.both_requested.connect(self.accept)
        back.setFocus()
