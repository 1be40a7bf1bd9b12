"""A Dwarf's weapons as they are now: overclocked, upgraded and loaded."""

from typing import NamedTuple

from msgspec.structs import replace

from flareboard.games.deep_rock import terms
from flareboard.games.deep_rock.components import Upgrade
from flareboard.games.deep_rock.effects import Attack
from flareboard.games.deep_rock.play import DeepRockPlay
from flareboard.table.state import Held, Piece

PRIMARY, SECONDARY = "primary", "secondary"
SLOTS = {terms.PRIMARIES: PRIMARY, terms.SECONDARIES: SECONDARY}
AMMO = {PRIMARY: terms.PRIMARY_AMMO, SECONDARY: terms.SECONDARY_AMMO}
AMMO_SLOTS = 5
UPGRADES_PER_WEAPON = 2


class Gun(NamedTuple):
    id: str
    name: str
    art: str
    slot: str  # "primary", "secondary", or empty for a built-in weapon.
    attack: Attack
    feeds: tuple[str, ...]  # The counters that it can spend, its own first. None means no ammo is needed.
    ammo: int
    overclocked: bool = False
    upgrades: tuple[str, ...] = ()


def guns(play: DeepRockPlay, dwarf: Piece) -> list[Gun]:
    held = sorted((held for held in dwarf.cards if held.deck in SLOTS), key=lambda held: SLOTS[held.deck])
    built_in = [_built_in(play, dwarf, weapon) for weapon in play.dwarf_class(dwarf).built_in]
    return [*(_carried(play, dwarf, card) for card in held), *built_in]


def secondary_card(dwarf: Piece) -> Held | None:
    return next((held for held in dwarf.cards if held.deck == terms.SECONDARIES), None)


def capacity(play: DeepRockPlay, dwarf: Piece, counter: str) -> int:
    secondary = secondary_card(dwarf)
    if counter == terms.SECONDARY_AMMO and secondary and secondary.turned:
        return AMMO_SLOTS
    return play.dwarf_class(dwarf).counters.get(counter, 0)


def room_for(play: DeepRockPlay, dwarf: Piece, counter: str) -> int:
    return max(0, capacity(play, dwarf, counter) - dwarf.counters.get(counter, 0))


def is_loaded(dwarf: Piece, gun: Gun) -> bool:
    return not gun.feeds or any(map(dwarf.counters.get, gun.feeds))


def fitted(dwarf: Piece, slot: str) -> tuple[str, ...]:
    """The upgrades on a weapon, or the loose ones if `slot` is empty."""
    return tuple(held.card for held in dwarf.cards if held.deck == terms.UPGRADES and held.slot == slot)


def _carried(play: DeepRockPlay, dwarf: Piece, held: Held) -> Gun:
    weapon, slot = play.box.weapons[held.card], SLOTS[held.deck]
    attack = (held.turned and weapon.overclocked) or weapon.attack
    if attack.spin_up and dwarf.id == play.state.turn.dwarf and held.card in play.state.turn.used:
        attack = replace(attack, dice=attack.dice + attack.spin_up)
    upgrades = fitted(dwarf, slot)
    feeds = [AMMO[slot]]
    for upgrade in (play.box.upgrades[card] for card in upgrades):
        attack = _upgraded(attack, upgrade)
        if upgrade.any_ammo:
            feeds += AMMO.values()
    art, ammo = weapon.art or held.card, dwarf.counters.get(AMMO[slot], 0)
    return Gun(held.card, weapon.name, art, slot, attack, tuple(feeds), ammo, held.turned, upgrades)


def _built_in(play: DeepRockPlay, dwarf: Piece, weapon_id: str) -> Gun:
    weapon = play.box.weapons[weapon_id]
    feeds = (weapon.uses,) if weapon.uses else ()
    ammo = dwarf.counters.get(weapon.uses, 0)
    return Gun(weapon_id, weapon.name, weapon.art or weapon_id, "", weapon.attack, feeds, ammo)


def _upgraded(attack: Attack, upgrade: Upgrade) -> Attack:
    return replace(
        attack,
        range=attack.range + upgrade.range,
        dice=attack.dice + upgrade.dice,
        stunning_dice=attack.stunning_dice + upgrade.stunning_dice,
        rerolls=attack.rerolls + upgrade.rerolls,
        doubles_a_die=attack.doubles_a_die or upgrade.doubles_a_die,
        ignores_resistance=attack.ignores_resistance or upgrade.ignores_resistance,
        stuns="on-hit" if upgrade.stuns and attack.stuns == "never" else attack.stuns,
    )
