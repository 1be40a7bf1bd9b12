"""The table as the rules of Escape the Dark Sector read and change it."""

from collections.abc import Sequence

from flareboard.games.dark_sector.components import (
    SLOTS,
    TRAITS,
    Ability,
    Chapter,
    Drone,
    Enemy,
    Gun,
    Item,
    Level,
    SectorBox,
    Trait,
)
from flareboard.games.dark_sector.dice import face_name
from flareboard.games.dark_sector.mission import SectorMission
from flareboard.games.dark_sector.state import FLANKING, INSTALLED, POOL, Combat, SectorState
from flareboard.table.events import CardRef, Event, Roll
from flareboard.table.play import PieceGoneError, Play
from flareboard.table.questions import Option
from flareboard.table.state import Held, Piece
from flareboard.table.unnamed import UNNAMED

_REAL_CHAPTER = Chapter(name="Your card", source="yours", art="door")


class SectorPlay(Play[SectorState, SectorBox, SectorMission]):
    health_name = "HP"

    @property
    def level(self) -> Level:
        return self.box.level_in(self.choices)

    # The crew

    @property
    def crew(self) -> list[Piece]:
        return [self.piece(member) for member in self.state.crew]

    def hp(self, member: Piece) -> int:
        return member.health or 0

    def full_hp(self, member: Piece) -> int:
        return self.level.full_hp(self.kind_of(member))

    def is_hurt(self, member: Piece) -> bool:
        return self.hp(member) < self.full_hp(member)

    def die_of(self, member: Piece) -> str:
        return self.box.crew[member.kind].die

    def faces_of(self, member: Piece) -> list[str]:
        return self.box.dice[self.die_of(member)].faces

    @property
    def split_counts(self) -> int:
        return 1 if self.ruling("split-double") == "once" else 2

    def crew_option(self, member: Piece, hint: str = "") -> Option:
        hint = hint or f"{self.hp(member)} HP"
        return Option(member.id, self.name_of(member), hint, self.art_of(member), member.id)

    def face_name(self, face: str) -> str:
        return face_name(face)

    def show(self, member: Piece, die: str, faces: Sequence[str]) -> None:
        if self.faces_known:
            self.state.showing.setdefault(member.id, []).extend(Roll(die, face) for face in faces)

    # Items

    @property
    def pool(self) -> Piece:
        return self.piece(POOL)

    def item(self, held: Held) -> Item:
        return self.box.items[held.card]

    def item_option(self, card: str) -> Option:
        item = self.box.items[card]
        return Option(card, item.name, item.text, item.art or card)

    def inventory(self, holder: Piece) -> list[Held]:
        return [held for held in holder.cards if held.slot != INSTALLED and held.card in self.box.items]

    def equipment(self, holder: Piece) -> list[Held]:
        return [held for held in self.inventory(holder) if self.item(held).is_equipment]

    def movable(self, holder: Piece) -> list[Held]:
        return [held for held in self.inventory(holder) if self.item(held).kind != "mutation"]

    def mutations(self, holder: Piece) -> list[Held]:
        return [held for held in self.inventory(holder) if self.item(held).kind == "mutation"]

    def guns(self, holder: Piece) -> list[tuple[Held, Gun]]:
        return [(held, gun) for held in self.inventory(holder) if (gun := self.item(held).gun)]

    def unfilled_guns(self, holder: Piece) -> list[tuple[Held, Gun]]:
        """Those that would be filled between chapters, or by a card."""
        return [
            (held, gun)
            for held, gun in self.guns(holder)
            if gun.reload and held.tokens < gun.capacity
            if gun.ammo != "special" or self.ruling("special-reloading") == "free"
        ]

    def implant(self, member: Piece) -> Held | None:
        return next((held for held in member.cards if held.slot == INSTALLED), None)

    def copies(self, holder: Piece, card: str) -> list[Held]:
        """The holder's copies of a card, the readiest first."""
        found = [held for held in self.inventory(holder) if held.card == card]
        return sorted(found, key=lambda held: (-held.tokens, not held.turned))

    def carried(self, holder: Piece, card: str) -> Held:
        """Like `piece`, this skips the step if the card has gone since it was planned."""
        if not (copies := self.copies(holder, card)):
            raise PieceGoneError(card)
        return copies[0]

    def free_slots(self, member: Piece) -> int:
        return SLOTS - sum(self.item(held).slots for held in self.inventory(member)) - len(member.unnamed)

    def working_cards(self, member: Piece) -> list[Held]:
        """All that the crewmember has, except an implant that is only carried."""
        carried = [held for held in self.inventory(member) if self.item(held).kind != "implant"]
        return carried + [held for held in member.cards if held.slot == INSTALLED]

    def cards_with(self, member: Piece, ability: Ability) -> list[Held]:
        return [held for held in self.working_cards(member) if ability in self.item(held).abilities]

    def abilities(self, member: Piece) -> dict[Ability, str]:
        """What the crewmember can do, each with the name of a card that allows it."""
        items = map(self.item, self.working_cards(member))
        return {ability: item.name for item in items for ability in item.abilities}

    def unspent(self, member: Piece, ability: Ability) -> Held | None:
        """A card of theirs whose once-a-chapter ability is still to be used."""
        spent = self.state.spent.get(ability, [])
        return next((held for held in self.cards_with(member, ability) if held.card not in spent), None)

    def spend(self, held: Held, ability: Ability) -> None:
        self.state.spent.setdefault(ability, []).append(held.card)

    @property
    def always_asks(self) -> bool:
        """Whether the player is asked even where one answer is never worse."""
        return self.ruling("rerolls") == "asked"

    def wants_reroll(self, topic: str, prompt: str, *, free: bool = False) -> bool:
        """A `free` reroll is one that cannot leave the crew worse off."""
        return (free and not self.always_asks) or self.confirm(f"reroll-{topic}", prompt, "Reroll", "Keep it")

    # The chapter and its enemy

    @property
    def chapter(self) -> Chapter | None:
        return self.state.told or (self.chapter_of(self.state.story[-1]) if self.state.story else None)

    def chapter_of(self, turned: CardRef) -> Chapter:
        return _REAL_CHAPTER if turned.card == UNNAMED else self.box.chapters[turned.card]

    @property
    def chapter_name(self) -> str:
        return self.chapter.name if self.chapter else ""

    @property
    def enemy(self) -> Enemy:
        return (self.chapter and self.chapter.enemy) or Enemy()

    @property
    def combat(self) -> Combat:
        """Like `piece`, this skips the step if the combat has ended since it was planned."""
        if self.state.combat is None:
            raise PieceGoneError("combat")
        return self.state.combat

    @property
    def fighting(self) -> bool:
        return self.state.combat is not None and self.state.stage in ("orders", "round")

    @property
    def giving_orders(self) -> bool:
        return self.state.combat is not None and self.state.stage == "orders"

    @property
    def row(self) -> dict[Trait, int]:
        return {trait: self.state.tracks[trait] for trait in TRAITS}

    @property
    def dice_left(self) -> int:
        return sum(self.row.values())

    @property
    def flanker(self) -> Piece | None:
        """Whoever is on the flank. While the crew gives orders, that makes this the bonus round."""
        return next((member for member in self.crew if FLANKING in member.conditions), None)

    @property
    def drone(self) -> Piece | None:
        return next(iter(self.state.pieces_of(*self.box.drones)), None)

    @property
    def drone_card(self) -> Drone | None:
        return self.box.drones[self.drone.kind] if self.drone else None

    # The log

    def report(self, text: str, why: str = "", *pieces: Piece) -> None:
        """Log a change that must also be made on a real table."""
        self.tell(Event("note", text, why, pieces=[piece.id for piece in pieces], chore=text))

    def check_for_death(self) -> None:
        for member in self.crew:
            if self.hp(member) == 0:
                place = f" in chapter {len(self.state.story)}, {self.chapter_name}" if self.chapter else ""
                part = f" ({self.box.decks[self.state.story[-1].deck].name})" if self.chapter else ""
                cause = f"A crewmember dies{part}."
                self.end(won=False, reason=f"{self.name_of(member)} dies{place}.", cause=cause)
