"""A field's type and limits, read from its annotation."""

from dataclasses import dataclass, replace
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

import msgspec
from msgspec import Meta, Struct

_PROSE_FIELDS = ("text", "briefing")
_NEVER_SHOWN = ("stand_ins",)  # It follows from what the player corrects or confirms.


@dataclass(frozen=True)
class FieldType:
    kinds: tuple[Any, ...]  # Several only for a choice between tagged records.
    optional: bool = False
    required: bool = True  # Whether empty text is a mistake.
    least: int | None = None  # The lowest number, or the fewest items.
    most: int | None = None
    style: str = ""
    sections: tuple[str, ...] = ()
    also: tuple[str, ...] = ()
    by_name: bool = False

    @property
    def kind(self) -> Any:
        """The plain class, such as `list` for `list[str]`."""
        return get_origin(self.kinds[0]) or self.kinds[0]

    @property
    def is_record(self) -> bool:
        return isinstance(self.kind, type) and issubclass(self.kind, Struct)

    @property
    def is_choice(self) -> bool:
        return self.kind is Literal or bool(self.sections or self.also)

    @property
    def is_row(self) -> bool:
        """Whether it is a tuple of a fixed length."""
        return self.kind is tuple and ... not in get_args(self.kinds[0])

    @property
    def parts(self) -> list["FieldType"]:
        """A list's item, a dictionary's key and value, or each place in a tuple."""
        return [field_type_of(part) for part in get_args(self.kinds[0]) if part is not ...]

    @property
    def words(self) -> tuple[Any, ...]:
        return get_args(self.kinds[0]) if self.kind is Literal else self.also


def field_type_of(annotation: Any) -> FieldType:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        field_type = field_type_of(arguments[0])
        for meta in arguments[1:]:
            field_type = _limited(field_type, meta)
        return field_type
    if origin in (Union, UnionType):
        members = [field_type_of(member) for member in arguments if member is not NoneType]
        kinds = tuple(kind for member in members for kind in member.kinds)
        return replace(members[0], kinds=kinds, optional=NoneType in arguments)
    return FieldType((annotation,))


def _limited(field_type: FieldType, meta: Meta) -> FieldType:
    least = meta.min_length if meta.ge is None else meta.ge
    most = meta.max_length if meta.le is None else meta.le
    limits: dict[str, Any] = {"least": least, "most": most, **(meta.extra or {})}
    return replace(field_type, **{name: value for name, value in limits.items() if value is not None})


@cache
def field_types_in(record: type[Struct]) -> dict[str, FieldType]:
    """A record's fields. An effect's own figures come before those that all effects share."""
    fields = [field for field in msgspec.structs.fields(record) if field.name not in _NEVER_SHOWN]
    if tag_of(record):
        fields.sort(key=lambda field: record.__mro__.index(declared_by(record, field.name)))
    return {field.name: _type_of_field(field) for field in fields}


def _type_of_field(field: msgspec.structs.FieldInfo) -> FieldType:
    field_type = field_type_of(field.type)
    return replace(
        field_type,
        required=field.required,
        # TOML has no null: a file can only leave a field out, which then takes its default.
        optional=field_type.optional and field.default is None,
        style=field_type.style or ("prose" if field.name in _PROSE_FIELDS else ""),
    )


def declared_by(record: type[Struct], field: str) -> type:
    return next(base for base in record.__mro__ if field in getattr(base, "__annotations__", ()))


def tag_of(record: type[Struct]) -> str:
    return str(record.__struct_config__.tag or "")
