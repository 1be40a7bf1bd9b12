"""What a piece of text stands for, so that a form can offer the right choices instead of a blank line."""

from typing import Annotated

from msgspec import Meta

DIE_FACES = "die-faces"  # Named like a section, it stands for the faces of every die.


def naming(*sections: str, also: tuple[str, ...] = (), by_name: bool = False) -> Meta:
    """Marks text as the id (or name) of a component in one of these sections, or as a word in `also`."""
    return Meta(extra={"sections": sections, "also": also, "by_name": by_name})


WHOLE_CARD = "~whole-card"  # Ends a picture that is the whole face of a card.
Picture = Annotated[str, Meta(extra={"style": "picture"})]
Prose = Annotated[str, Meta(extra={"style": "prose"})]
Drawing = Annotated[str, Meta(extra={"style": "drawing"})]  # Lines of marks that must stay in their columns.
POOL = Meta(extra={"style": "pool"})  # Marks a count of each of a few kinds, to be shown as pictures.

DieId = Annotated[str, naming("dice")]
DieFace = Annotated[str, naming(DIE_FACES)]
ConditionId = Annotated[str, naming("conditions")]
PieceKindId = Annotated[str, naming("piece_kinds")]
