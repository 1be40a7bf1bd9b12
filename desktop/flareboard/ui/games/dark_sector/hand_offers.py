"""The changes offered for a real card's result, and by Free hand."""

from flareboard.games.dark_sector import effects as fx
from flareboard.games.dark_sector.actions.free_hand import ApplyResult, BringDrone, ReturnToRange
from flareboard.games.dark_sector.play import SectorPlay
from flareboard.games.dark_sector.wording import effect_phrase
from flareboard.table.state import Piece
from flareboard.table.wording import sentence
from flareboard.ui.model.commands import Offer

RESULTS: list[tuple[fx.Effect, str]] = [
    *((fx.LoseHp(amount=amount), "icons/skull") for amount in (1, 2, 3)),
    *((fx.LoseHp(who="everyone", amount=amount), "icons/skull") for amount in (1, 2)),
    *((fx.Heal(amount=amount), "icons/heart") for amount in (1, 2)),
    (fx.Heal(who="everyone"), "icons/heart"),
    (fx.FindItems(), "crate"),
    (fx.DiscardItem(), "icons/trash"),
    (fx.ReloadAll(), "icons/reload"),
    (fx.RollHitDice(), "die-hit-hit"),
    (fx.RollRiftDie(), "die-rift-disruption"),
]
COMBAT_RESULTS: list[tuple[fx.Effect, str]] = [
    (fx.WoundEnemy(), "icons/shoot"),
    (fx.ReinforceEnemy(), "icons/plus"),
    (fx.ForceCloseCombat(), "icons/melee"),
    (fx.AvoidCombat(), "icons/door"),
]
RIFT_RESULTS: list[tuple[fx.Effect, str]] = [
    (fx.PassItemsLeft(), "die-rift-disruption"),
    (fx.DiscardItem(who="everyone"), "die-rift-nightmare"),
]
_ROLLS = (fx.RollHitDice, fx.RollRiftDie, fx.ReinforceEnemy)


def result_offers(play: SectorPlay, member: Piece) -> list[Offer]:
    name = play.name_of(member)
    results = RESULTS + (COMBAT_RESULTS if play.state.combat else [])
    if play.is_tracker:  # It rolls no dice, so it offers what the rift die can bring.
        results = [(effect, art) for effect, art in results if not isinstance(effect, _ROLLS)] + RIFT_RESULTS
    if play.state.decks["mutations"].remaining:
        results.append((fx.Mutate(), "mutation"))
    if play.chapter and play.chapter.rift:
        numbers = {play.box.items[card].artefact_number for card in play.state.decks["artefacts"].pool}
        results += [(fx.FindArtefact(number=number), "deck-artefacts") for number in sorted(numbers - {0})]
    return [
        Offer(ApplyResult(effect, member.id), sentence(effect_phrase(effect, name)), art=art)
        for effect, art in results
    ]


def enemy_offers(play: SectorPlay) -> list[Offer]:
    offer = Offer(ReturnToRange(), "Return to range, with the flank ready", art="icons/undo")
    return [] if play.is_tracker else [offer]


def drone_offers(play: SectorPlay) -> list[Offer]:
    offers = [
        Offer(ApplyResult(fx.DrainDrone(), play.state.crew[0]), "Turn it to recharging", art="recharging")
    ]
    for kind, card in sorted(play.box.drones.items(), key=lambda each: each[1] is not play.drone_card):
        label = "Make it ready" if card is play.drone_card else f"Swap it for the {card.name}"
        offers.append(Offer(BringDrone(kind), label, art=card.art or kind))
    return offers
