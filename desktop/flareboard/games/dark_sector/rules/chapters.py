"""The course of a chapter, from turning its card to the next."""

from flareboard.games.dark_sector.components import TRAITS, Challenge, Chapter, Choice
from flareboard.games.dark_sector.dice import successes
from flareboard.games.dark_sector.effects import DiscardItem, ReloadAll, RollRiftDie
from flareboard.games.dark_sector.play import SectorPlay
from flareboard.games.dark_sector.rules.enemies import face_enemy
from flareboard.games.dark_sector.rules.health import heal
from flareboard.games.dark_sector.rules.inventory import DrawItem, TakeArtefact, fill_guns, name_carried
from flareboard.games.dark_sector.rules.orders import legal_orders, shoots
from flareboard.games.dark_sector.rules.outcomes import Apply, RollOnTable, applying
from flareboard.games.dark_sector.rules.readiness import does_good, user_refusal
from flareboard.games.dark_sector.rules.wounds import add_rolled_dice
from flareboard.games.dark_sector.state import ENEMY, FLANKING, POOL, RECHARGING, Attempt, Combat
from flareboard.games.dark_sector.wording import choice_text, goal
from flareboard.table.events import CardRef, Event
from flareboard.table.questions import Option
from flareboard.table.state import Piece
from flareboard.table.steps import AnyStep, Step
from flareboard.table.unnamed import UNNAMED
from flareboard.table.wording import counted


class RevealChapter(Step[SectorPlay], frozen=True):
    def run(self, play: SectorPlay) -> None:
        state, decks = play.state, play.mission.chapter_decks
        deck = decks[len(state.story)]
        play.tell(Event("turn", f"Chapter {state.round} of {len(decks)}"))
        if play.is_tracker:
            if deck == "boss":
                play.mark_moment("boss")
            state.story.append(CardRef(deck, UNNAMED))
            state.stage = "between"
            return
        card = play.draw(deck, f"turned by {play.name_of(play.piece(state.reader))}")
        if card is None:
            play.end(won=False, reason=f"The mission cannot go on: {play.box.decks[deck].name} has no cards.")
            return
        state.story.append(CardRef(deck, card))
        play_chapter(play, play.box.chapters[card])
        if deck == "boss":
            play.mark_moment("boss")


def play_chapter(play: SectorPlay, chapter: Chapter) -> None:
    reader = play.state.reader
    if chapter.rift:
        play.mark_moment("rift")
        play.then(Apply(RollRiftDie(), reader, chapter.name))
    if chapter.enemy:
        play.then(LayOutEnemy())
    play.then(*_steps_for(chapter, reader, chapter.name), OfferChoices(), Proceed())


def _steps_for(card: Chapter | Choice, reader: str, why: str) -> list[AnyStep]:
    steps: list[AnyStep] = [*applying(card.effects, reader, why)]
    if card.roll:
        steps.append(RollOnTable(card.roll, reader, why))
    if card.test:
        steps.append(SetTest(card.test))
    return steps


class LayOutEnemy(Step[SectorPlay], frozen=True):
    def run(self, play: SectorPlay) -> None:
        enemy, waiting = play.enemy, play.state.combat.waiting if play.state.combat else []
        play.state.combat = Combat(close=enemy.close_combat_only, waiting=waiting)
        for trait, dice in enemy.printed_dice.items():
            play.state.tracks[trait] = dice
        play.combat.awaits_dice = play.is_tracker and not play.dice_left
        extra = play.level.extra_dice
        purpose = "Roll for the crew's size" + (
            f", and {extra} for our {play.level.name} level" if extra else ""
        )
        add_rolled_dice(play, enemy.dice_per_crewmember * len(play.crew) + extra, purpose)
        row = ", ".join(f"{dice} {trait.title()}" for trait, dice in play.row.items() if dice)
        play.report(f"The enemy's row: {row or 'empty'}")


def open_choices(play: SectorPlay) -> list[Option]:
    """A choice that costs an item is open only to a crew that has one."""
    if (chapter := play.chapter) is None:
        return []
    can_pay = any(play.equipment(member) or member.unnamed for member in play.crew)
    return [
        Option(str(number), choice.label, choice_text(choice, chapter), space=f"choice/{number}")
        for number, choice in enumerate(chapter.choices)
        if can_pay or not choice.costs_an_item
    ]


class OfferChoices(Step[SectorPlay], frozen=True):
    def run(self, play: SectorPlay) -> None:
        play.state.stage = "choice"
        play.then(MakeChoice())


class MakeChoice(Step[SectorPlay], frozen=True):
    def run(self, play: SectorPlay) -> None:
        play.state.stage = "reading"
        chapter, options = play.chapter, open_choices(play)
        if chapter is None or not options:
            return
        choice = chapter.choices[int(play.choose("choice", "What does the crew do?", options))]
        play.note(f"The crew chooses: {choice.label}")
        if choice.costs_an_item:
            play.then(Apply(DiscardItem(who="anyone"), play.state.reader, chapter.name))
        play.then(*_steps_for(choice, play.state.reader, chapter.name))


def attempts_at(play: SectorPlay, test: Challenge, volunteer: str) -> list[Attempt]:
    state = play.state
    if test.who == "together":
        return [Attempt(test, state.reader, state.crew * test.rolls)]
    tested = state.crew if test.who == "everyone" else [volunteer]
    return [Attempt(test, crew, [crew] * test.rolls) for crew in tested]


class SetTest(Step[SectorPlay], frozen=True):
    test: Challenge

    def run(self, play: SectorPlay) -> None:
        play.state.attempts += attempts_at(play, self.test, self._volunteer(play))

    def _volunteer(self, play: SectorPlay) -> str:
        if self.test.who != "anyone":
            return play.state.reader

        def good_faces(member: Piece) -> int:
            return sum(successes(face, self.test.needs, 1) > 0 for face in play.faces_of(member))

        options = [
            play.crew_option(member, f"{counted(good_faces(member), 'face')} of {len(play.faces_of(member))}")
            for member in sorted(play.crew, key=good_faces, reverse=True)
        ]
        return play.choose("volunteer", f"Who tries for {goal(self.test)}?", options)


class Proceed(Step[SectorPlay], frozen=True):
    """Go on to whatever the chapter still holds: a test, a round of combat, or its end."""

    def run(self, play: SectorPlay) -> None:
        state = play.state
        if state.attempts:
            state.stage = "test"
        elif state.combat is None and play.is_tracker:  # The player says when the chapter is over.
            state.stage = "between"
        elif state.combat is None:
            state.stage = "reading"
            play.then(EndChapter())
        elif play.dice_left or (state.combat.awaits_dice and play.is_tracker):
            self._await_orders(play)
        elif state.combat.waiting:
            face_enemy(play, 0)
            play.note("The next enemy steps up")
            self._await_orders(play)
        else:
            self._claim_victory(play)

    def _await_orders(self, play: SectorPlay) -> None:
        name_carried(play)
        play.state.stage = "orders"
        if play.combat.close or play.flanker or play.is_tracker:
            return
        if not any(_could_shoot(play, member) for member in play.crew):
            play.combat.close = True
            play.note("Close combat begins", "nobody can shoot")

    def _claim_victory(self, play: SectorPlay) -> None:
        play.state.combat, play.state.stage = None, "reading"
        play.tell(Event("note", "The enemy is beaten", spaces=[ENEMY], animation="death"))
        for member in play.crew:
            for remedy in play.cards_with(member, "heal-after-combat"):
                heal(play, member, 1, play.item(remedy).name)
        play.then(*[DrawItem(POOL, "reward")] * play.enemy.reward_items)
        if play.enemy.reward_artefact:
            play.then(TakeArtefact(play.enemy.reward_artefact))
        play.then(EndChapter())


def _could_shoot(play: SectorPlay, member: Piece) -> bool:
    """Now, or after using an item that reloads without taking an action."""
    if any(shoots(play, order) for order in legal_orders(play, member)):
        return True
    usable = [held for held in play.inventory(member) if user_refusal(play, member, held.card) is None]
    effects = [effect for held in usable for effect in play.item(held).when_used]
    return any(isinstance(effect, ReloadAll) and does_good(play, member, effect) for effect in effects)


class CheckVictory(Step[SectorPlay], frozen=True):
    """An item or Free hand may end a combat between its rounds."""

    def run(self, play: SectorPlay) -> None:
        if play.state.stage == "orders" and not (play.state.combat and play.dice_left):
            play.then(Proceed())


class EndChapter(Step[SectorPlay], frozen=True):
    def run(self, play: SectorPlay) -> None:
        state = play.state
        state.stage, state.spent = "between", {}
        for trait in TRAITS:
            state.tracks[trait] = 0
        for member in play.crew:
            member.set_condition(FLANKING, False)
        if len(state.story) >= len(play.mission.chapter_decks):
            play.end(won=True, reason=play.mission.victory, score=sum(map(play.hp, play.crew)))
            return
        if play.drone and RECHARGING in play.drone.conditions:
            play.drone.set_condition(RECHARGING, False)
            play.report("The drone is ready again", "", play.drone)
        if play.ruling("reloading") == "free":
            for holder in [*play.crew, play.pool]:
                fill_guns(play, holder, "free between chapters")


class DealStartingWeapons(Step[SectorPlay], frozen=True):
    def run(self, play: SectorPlay) -> None:
        for member in play.crew:
            play.then(DrawItem(member.id, f"for {play.name_of(member)}", "starting-weapons"))
        play.then(BoxSpareWeapons())


class BoxSpareWeapons(Step[SectorPlay], frozen=True):
    def run(self, play: SectorPlay) -> None:
        deck = play.state.decks["starting-weapons"]
        deck.shuffle()
        for card in [] if deck.unnamed else list(deck.pool):  # An unnamed weapon could be any.
            deck.move(card, "pool", "aside")
        play.state.stage = "between"
