"""The shop between the missions of a Deep Dive."""

from flareboard.games.deep_rock import terms
from flareboard.games.deep_rock.play import DeepRockPlay
from flareboard.games.deep_rock.rules import reports
from flareboard.games.deep_rock.rules.arsenal import AMMO, room_for
from flareboard.games.deep_rock.rules.wounds import DrawToHand
from flareboard.table.questions import Option
from flareboard.table.state import Piece
from flareboard.table.steps import Step
from flareboard.table.unnamed import UNNAMED, backs, card_name

PRICE = 1  # In gold, of any one thing.
CARDS = {terms.THROWABLES: "Throwable", terms.ROCK_N_STONE: "Rock 'n' Stone"}
HEAL, RELOAD, DONE = "heal", "reload", "done"
TOPICS = BUY, CASH = "shop", "cash"  # Of its questions.
_WHY = "from the shop"


class Shop(Step[DeepRockPlay], frozen=True):
    """One purchase, and the shop stays open until the player is done or nothing more can be had."""

    dwarf: str
    cards_bought: tuple[tuple[str, str], ...] = ()  # Each a Dwarf and a deck.

    def run(self, play: DeepRockPlay) -> None:
        customers = [each for each in play.dwarves if self._goods(play, each) or _trade_ins(play, each)]
        if not customers:
            return
        place = play.state.team.index
        dwarf = next((each for each in customers if place(each.id) >= place(self.dwarf)), customers[0])
        others = [Option(o.id, f"For {play.name_of(o)}", art=play.art_of(o)) for o in customers if o != dwarf]
        done = Option(DONE, "Done", "Start the mission. Unspent gold stays in the store.", "icons/check")
        options = [*self._goods(play, dwarf), *_trade_ins(play, dwarf), *others, done]
        can_pay = play.state.tracks[terms.GOLD] >= PRICE
        price = f"Each thing costs {PRICE} gold." if can_pay else "With no gold, only an upgrade can pay."
        prompt = f"What does {play.the(dwarf)} buy? {price}"
        answer = play.choose(BUY, prompt, options, dwarf.id)
        if answer in play.state.team:
            play.then(Shop(answer, self.cards_bought))
        elif answer in (HEAL, RELOAD):
            play.then(CashUpgrade(dwarf.id, heals=answer == HEAL), Shop(dwarf.id, self.cards_bought))
        elif answer != DONE:
            _buy(play, dwarf, answer)
            bought = ((dwarf.id, answer),) if answer in CARDS else ()
            play.then(Shop(dwarf.id, self.cards_bought + bought))

    def _goods(self, play: DeepRockPlay, dwarf: Piece) -> list[Option]:
        if play.state.tracks[terms.GOLD] < PRICE:
            return []
        goods = [Option(terms.HEALTH, "+1 health", art="health")] if reports.wounds_of(play, dwarf) else []
        for slot, ammo in AMMO.items():
            if room_for(play, dwarf, ammo):
                goods.append(Option(ammo, f"+1 {slot} ammo", art=f"ammo-{slot}"))
        for deck, label in CARDS.items():
            if (dwarf.id, deck) not in self.cards_bought and play.state.decks[deck].remaining:
                art = play.box.decks[deck].art
                goods.append(Option(deck, f"+1 {label}", "Each Dwarf may buy one such card.", art))
        return goods


def _buy(play: DeepRockPlay, dwarf: Piece, item: str) -> None:
    reports.change_store(play, terms.GOLD, -PRICE, "at the shop")
    if item == terms.HEALTH:
        reports.change_health(play, dwarf, 1, _WHY)
    elif item in CARDS:
        play.then(DrawToHand(dwarf.id, item, _WHY))
    else:
        reports.change_counter(play, dwarf, item, 1)


def _trade_ins(play: DeepRockPlay, dwarf: Piece) -> list[Option]:
    if not any(held.deck == terms.UPGRADES for held in [*dwarf.cards, *backs(dwarf)]):
        return []
    hint, offers = "In full. It costs a weapon upgrade, and no gold.", []
    if reports.wounds_of(play, dwarf):
        offers.append(Option(HEAL, "Upgrade → heal", hint, "upgrade"))
    if any(room_for(play, dwarf, ammo) for ammo in AMMO.values()):
        offers.append(Option(RELOAD, "Upgrade → reload", hint, "upgrade"))
    return offers


class CashUpgrade(Step[DeepRockPlay], frozen=True):
    dwarf: str
    heals: bool

    def run(self, play: DeepRockPlay) -> None:
        dwarf = play.piece(self.dwarf)
        upgrades = [held for held in [*dwarf.cards, *backs(dwarf)] if held.deck == terms.UPGRADES]
        if not upgrades:  # Free hand has taken it since.
            return
        options = [
            Option(str(number), card_name(play, held), f"On his {held.slot}" if held.slot else "", "upgrade")
            for number, held in enumerate(upgrades)
        ]
        held = upgrades[int(play.choose(CASH, "Which upgrade goes?", options, dwarf.id))]
        reports.report(
            play, dwarf, f"{play.name_of(dwarf)} cashes in {card_name(play, held)}", token=terms.UPGRADES
        )
        if held.card == UNNAMED:
            play.discard_unnamed(dwarf, terms.UPGRADES)
        else:
            play.give_up(dwarf, held, "pool")
        if self.heals:
            reports.change_health(play, dwarf, reports.wounds_of(play, dwarf), _WHY)
        else:
            for ammo in AMMO.values():
                reports.change_counter(play, dwarf, ammo, room_for(play, dwarf, ammo))
