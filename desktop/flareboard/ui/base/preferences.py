"""What the window remembers from one launch to the next."""

from PySide6.QtCore import QByteArray, QSettings

from flareboard.files.home import settings_file
from flareboard.table.game import AnyGame
from flareboard.table.mission import Ruling

PACES = {"Slow": 1.7, "Normal": 1.0, "Fast": 0.45, "Off": 0.0}
VOLUMES = {"Very quiet": 0.25, "Quiet": 0.5, "Normal": 1.0, "Loud": 2.0}  # Steps of 6 dB.


def _settings() -> QSettings:
    return QSettings(str(settings_file()), QSettings.Format.IniFormat)


def remember(key: str, value: str | bool | QByteArray) -> None:
    _settings().setValue(key, value)


def text(key: str, default: str = "") -> str:
    return str(_settings().value(key, default))


def number(key: str) -> int:
    return int(value) if (value := text(key)).isdecimal() else 0


def flag(key: str) -> bool:
    return text(key).lower() == "true"


def blob(key: str) -> QByteArray:
    value = _settings().value(key)
    return value if isinstance(value, QByteArray) else QByteArray()


def animation() -> str:
    name = text("animation")
    return name if name in PACES else "Normal"


def pace() -> float:
    """What an animation's length is multiplied by."""
    return PACES[animation()]


def volume() -> str:
    name = text("volume")
    return name if name in VOLUMES else "Normal"


def card_uses(game_id: str, deck: str) -> dict[str, int]:
    """How often each real card of a deck has been told, by id."""
    settings = _settings()
    settings.beginGroup(f"card-uses/{game_id}/{deck}")
    uses = {card_id: str(settings.value(card_id)) for card_id in settings.allKeys()}
    return {card_id: int(times) for card_id, times in uses.items() if times.isdecimal()}


def count_card_use(game_id: str, deck: str, card_id: str) -> None:
    remember(f"card-uses/{game_id}/{deck}/{card_id}", str(card_uses(game_id, deck).get(card_id, 0) + 1))


def remember_reading(game: AnyGame, ruling_id: str, reading: str) -> None:
    remember(f"readings/{game.id}/{ruling_id}", reading)


def _reading(game: AnyGame, ruling: Ruling) -> str:
    """Up to 0.2.0 defaults were stored too, under "rulings", so a former default there is no choice."""
    stored = text(f"rulings/{game.id}/{ruling.id}")
    return text(f"readings/{game.id}/{ruling.id}", "" if stored == ruling.earlier else stored)


def rulings(game: AnyGame) -> dict[str, str]:
    """The readings that the player last chose for a game."""
    chosen = {ruling.id: _reading(game, ruling) for ruling in game.rulings}
    return {ruling.id: chosen[ruling.id] for ruling in game.rulings if chosen[ruling.id] in ruling.readings}
