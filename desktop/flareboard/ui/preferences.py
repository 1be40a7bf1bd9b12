"""What the window remembers from one launch to the next."""

from PySide6.QtCore import QByteArray, QSettings

from flareboard.files.home import settings_file
from flareboard.table.game import AnyGame

PACES = {"Slow": 1.7, "Normal": 1.0, "Fast": 0.45, "Off": 0.0}


def _settings() -> QSettings:
    return QSettings(str(settings_file()), QSettings.Format.IniFormat)


def remember(key: str, value: str | bool | QByteArray) -> None:
    _settings().setValue(key, value)


def text(key: str, default: str = "") -> str:
    return str(_settings().value(key, default))


def flag(key: str) -> bool:
    return text(key).lower() == "true"


def blob(key: str) -> QByteArray:
    value = _settings().value(key)
    return value if isinstance(value, QByteArray) else QByteArray()


def animation() -> str:
    name = text("animation")
    return name if name in PACES else "Normal"


def rulings(game: AnyGame) -> dict[str, str]:
    """The readings that the player last chose for a game."""
    chosen = {ruling: text(f"rulings/{game.id}/{ruling}") for ruling, *_ in game.rulings}
    return {ruling.id: chosen[ruling.id] for ruling in game.rulings if chosen[ruling.id] in ruling.readings}
