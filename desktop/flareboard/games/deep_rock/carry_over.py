"""The Deep Dive: what the Dwarves take from one mission into the next."""

from collections.abc import Collection, Iterator, Mapping

from flareboard.games.deep_rock import terms
from flareboard.games.deep_rock.components import DeepRockBox
from flareboard.games.deep_rock.play import DeepRockPlay
from flareboard.games.deep_rock.rules.arsenal import (
    AMMO,
    AMMO_SLOTS,
    SECONDARY,
    UPGRADES_PER_WEAPON,
    capacity,
    secondary_card,
)
from flareboard.games.deep_rock.rules.turns import Opening
from flareboard.table.carry_over import (
    Belongings,
    Carried,
    CarryOver,
    cards_from,
    return_card,
    return_unnamed,
)
from flareboard.table.mission import Choices, Pick, SetupField
from flareboard.table.state import Held, Piece
from flareboard.table.steps import AnyStep, Step

KEPT_DECKS = (terms.THROWABLES, terms.ROCK_N_STONE, terms.UPGRADES)  # Rival tools stay behind, as printed.
LEAST_HEALTH = 1  # A stand-in: we do not know how a Dwarf who ended unconscious goes on.
_HAND = {terms.THROWABLES: "Throwables", terms.ROCK_N_STONE: "Rock 'n' Stone cards"}
_UPGRADE_PLACES = [(slot, n) for slot in AMMO for n in range(1, UPGRADES_PER_WEAPON + 1)] + [("", 1)]
_NO_OR_YES = (Pick("", "No"), Pick("yes", "Yes"))
_MOST_CARDS_ASKED, _MOST_GOLD_ASKED = 9, 30


class DeepDive(CarryOver[DeepRockPlay]):
    name = "Deep Dive"
    text = (
        "Reported: health, ammo, cards, overclocks and upgrades carry over, and Nitra is lost. In the shop, "
        "a gold buys one health, ammo or card (one of each kind per Dwarf), and an upgrade a full heal or "
        "reload. Printed: rival tools stay behind. Our stand-ins: unspent gold is kept, no new cards are "
        "dealt, a Dwarf has at least 1 health, and Bosco and the shield start afresh."
    )
    is_house_rule = False
    turned_word = "overclocked"

    def collect(self, play: DeepRockPlay) -> Carried:
        heroes = {dwarf.kind: _belongings(dwarf) for dwarf in play.dwarves}
        return Carried(heroes, {terms.GOLD: play.state.tracks[terms.GOLD]})

    def opening(self, carried: Carried) -> AnyStep:
        return ResumeDive(carried)

    def fixed_fields(self, choices: Choices) -> Collection[str]:
        return ["team", *(f"{dwarf}-{slot}" for dwarf in choices.get("team", []) for slot in AMMO)]

    def result_fields(self, box: DeepRockBox, choices: Choices, brought: Carried) -> Iterator[SetupField]:
        yield _number_field(terms.GOLD, "Gold in the store", "", range(_MOST_GOLD_ASKED + 1), 0)
        upgrades = (Pick("", "None"), *(Pick(i, card.name, card.text) for i, card in box.upgrades.items()))
        for kind in choices.get("team", []):
            dwarf, cards = box.dwarves[kind], brought.heroes.get(kind, Belongings()).cards
            name, full = dwarf.name, dwarf.health or LEAST_HEALTH
            yield _number_field(f"{kind}-health", "Health", name, range(LEAST_HEALTH, full + 1), full)
            for slot, ammo in AMMO.items():
                usual, label = dwarf.counters.get(ammo, 0), f"{slot.title()} ammo"
                yield _number_field(f"{kind}-{ammo}", label, name, range(max(usual, AMMO_SLOTS) + 1), usual)
            side = "yes" if any(held.turned for held in cards) else ""
            yield SetupField(f"{kind}-overclock", "Overclocked", _NO_OR_YES, (side,), group=name)
            for deck, label in _HAND.items():
                yield _number_field(f"{kind}-{deck}", label, name, range(_MOST_CARDS_ASKED + 1), 0)
            for slot, number in _UPGRADE_PLACES:
                label = f"{slot.title()} upgrade {number}" if slot else "Loose upgrade"
                there = [held.card for held in cards if (held.deck, held.slot) == (terms.UPGRADES, slot)]
                card = next(iter(there[number - 1 :]), "")
                yield SetupField(f"{kind}-{slot}-upgrade-{number}", label, upgrades, (card,), group=name)

    def from_result(self, box: DeepRockBox, choices: Choices, answers: Mapping[str, str]) -> Carried:
        heroes = {}
        for kind in choices.get("team", []):
            fitted = ((slot, answers[f"{kind}-{slot}-upgrade-{n}"]) for slot, n in _UPGRADE_PLACES)
            cards = [Held(terms.UPGRADES, card, slot) for slot, card in fitted if card]
            if answers[f"{kind}-overclock"]:
                cards.append(Held(terms.SECONDARIES, choices[f"{kind}-{SECONDARY}"][0], turned=True))
            ammo = {counter: int(answers[f"{kind}-{counter}"]) for counter in AMMO.values()}
            backs = [deck for deck in _HAND for _ in range(int(answers[f"{kind}-{deck}"]))]
            heroes[kind] = Belongings(int(answers[f"{kind}-health"]), ammo, cards, backs)
        return Carried(heroes, {terms.GOLD: int(answers[terms.GOLD])})


def _number_field(field: str, label: str, hero: str, numbers: range, usual: int) -> SetupField:
    picks = tuple(Pick(str(number), str(number)) for number in numbers)
    return SetupField(field, label, picks, (str(usual),), group=hero)


def _belongings(dwarf: Piece) -> Belongings:
    kept = cards_from(dwarf, KEPT_DECKS)
    kept.health = max(LEAST_HEALTH, dwarf.health or 0)
    kept.counters = {ammo: dwarf.counters.get(ammo, 0) for ammo in AMMO.values()}
    if (secondary := secondary_card(dwarf)) and secondary.turned:
        kept.cards.append(secondary)
    return kept


class ResumeDive(Step[DeepRockPlay], frozen=True):
    carried: Carried

    def run(self, play: DeepRockPlay) -> None:
        heroes = self.carried.heroes
        team = [(dwarf, heroes[dwarf.kind]) for dwarf in play.dwarves if dwarf.kind in heroes]
        for dwarf, kept in team:
            _restore(play, dwarf, kept)
        for dwarf, kept in team:
            return_unnamed(play, dwarf, kept.unnamed)
        play.state.tracks[terms.GOLD] = self.carried.tracks.get(terms.GOLD, 0)
        play.note("The team keeps its health, ammo, cards, upgrades and gold", "Deep Dive")
        play.then(Opening(resumes_dive=True))


def _restore(play: DeepRockPlay, dwarf: Piece, kept: Belongings) -> None:
    for held in kept.cards:
        if held.deck in KEPT_DECKS:
            return_card(play, dwarf, held)
        elif held.deck == terms.SECONDARIES and (secondary := secondary_card(dwarf)):
            secondary.turned = held.turned
    if kept.health is not None:
        dwarf.health = max(LEAST_HEALTH, min(kept.health, dwarf.health or 0))
    for ammo in AMMO.values():
        dwarf.counters[ammo] = min(kept.counters.get(ammo, 0), capacity(play, dwarf, ammo))
