"""The labels of a game's fields, which its forms and its cards share."""

import re
from functools import cache

import msgspec
from msgspec import Struct

from flareboard.files.reader import Document
from flareboard.files.resources import ASSETS, BOARDS
from flareboard.table.components import Record
from flareboard.table.wording import sentence


class Caption(Record):
    label: str = ""
    hint: str = ""
    none: str = "None"  # What leaving it out means, such as "No limit".
    rare: bool = False  # Folded away until it is asked for, or has a value.
    lowest: str = ""  # What its lowest number is called, such as "Every exit".


class Wording(Record):
    """A `forms.toml`, which lists only what does not read well as it is spelt in the types."""

    words: dict[str, str] = {}  # Replaced wherever they occur.
    names: dict[str, str] = {}  # Replaced only when they are the whole of a tag, a choice or a section.
    fields: dict[str, dict[str, Caption]] = {}  # By the name of the record, then of its field.
    unlisted: list[str] = []  # Sections that the rules need, but that are nothing in the real box.

    def caption(self, record: type[Struct], field: str) -> Caption:
        captions = (self.fields.get(base.__name__, {}).get(field) for base in record.__mro__)
        caption = next((each for each in captions if each), Caption())
        return msgspec.structs.replace(caption, label=caption.label or self.spelt_out(field))

    def spelt_out(self, name: str) -> str:
        return sentence(" ".join(self.words.get(word, word) for word in re.split(r"[-_]", name)))


@cache
def wording_of(game_id: str) -> Wording:
    paths = (ASSETS / "forms.toml", BOARDS / game_id / "forms.toml")
    merged = Wording()
    for part in (Document.read(path).as_a(Wording) for path in paths if path.exists()):
        merged.words |= part.words
        merged.names |= part.names
        merged.fields |= part.fields
        merged.unlisted += part.unlisted
    return merged
