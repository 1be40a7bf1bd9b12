"""One dark theme, with an accent for each game."""

from functools import cache
from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QPalette
from PySide6.QtWidgets import QApplication

from flareboard.files.resources import ASSETS

BACKGROUND = "#101218"
PANEL = "#191c24"
RAISED = "#242834"
HOVER = "#303646"
LINE = "#363c4e"
TEXT = "#eceef3"
MUTED = "#9ba3b7"
FAINT = "#69718a"
INK = "#0c0d11"
ACCENT = "#f2a93b"
GOOD = "#62d08a"
BAD = "#f2635d"
WARNING = "#f7c948"
INFO = "#6cb8ff"

FAMILY = "Inter"  # Bundled, so that every system gets the same layout.


def colour(name: str, alpha: int = 255) -> QColor:
    result = QColor(name)
    result.setAlpha(alpha)
    return result


@cache
def font(pixels: int = 13, *, bold: bool = False, capitals: bool = False) -> QFont:
    result = QFont(FAMILY)
    result.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)  # Keeps the designed widths.
    result.setPixelSize(pixels)
    result.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    if capitals:
        result.setCapitalization(QFont.Capitalization.AllUppercase)
        result.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, 0.7)
    return result


@cache
def style_sheet(accent: str = ACCENT) -> str:
    colours = {name.lower(): value for name, value in globals().items() if name.isupper()}
    template = Template((ASSETS / "theme.qss").read_text(encoding="utf-8"))
    return template.substitute(colours, accent=accent, icons=(ASSETS / "icons").as_posix())


@cache
def _load_fonts() -> None:
    for path in sorted((ASSETS / "fonts").glob("*.otf")):
        QFontDatabase.addApplicationFont(str(path))


def apply_theme(app: QApplication) -> None:
    _load_fonts()
    role = QPalette.ColorRole
    palette = QPalette(QColor(RAISED), QColor(PANEL))
    for roles, name in [
        ((role.Base,), BACKGROUND),
        ((role.AlternateBase, role.ToolTipBase), RAISED),
        ((role.Text, role.WindowText, role.ButtonText, role.ToolTipText, role.HighlightedText), TEXT),
        ((role.Highlight,), HOVER),
        ((role.Link, role.Accent), ACCENT),
        ((role.PlaceholderText,), FAINT),
    ]:
        for each in roles:
            palette.setColor(each, QColor(name))
    for each in (role.Text, role.WindowText, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(FAINT))
    app.setPalette(palette)
    app.setFont(font())
    app.setEffectEnabled(Qt.UIEffect.UI_General, False)  # Menus and tips appear at once, without sliding.
