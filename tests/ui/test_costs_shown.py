"""Each cost is read as the window words it, and compared with what the move then takes."""

import re
from collections import Counter
from itertools import chain

from flareboard.games.dark_sector.actions.combat import Declare, ResolveRound
from flareboard.games.deep_rock.actions import Aimed, LongMove, Move, Shoot
from flareboard.games.xcom.actions.flow import Continue
from flareboard.games.xcom.actions.orders import TakeFunds
from flareboard.games.xcom.actions.resolution import Recruit
from flareboard.games.xcom.rules.research import salvage
from flareboard.games.xcom.terms import CREDITS, FUND
from flareboard.games.zombicide.actions import moving
from flareboard.games.zombicide.rules.turn import actions_left
from flareboard.table.luck import Luck
from flareboard.ui.games.dark_sector.crew_rows import summary_of
from flareboard.ui.games.xcom.console import cost_pictures
from flareboard.ui.games.zombicide.geometry import corner_of
from flareboard.ui.games.zombicide.overlays import cost_marks
from flareboard.ui.model.marks import Stop, Tag
from flareboard.ui.model.views import load_view
from tests.games.xcom.scenes import Scene
from tests.support import copy_of, moments_of_play


def figure(text, unit):
    """The number before a word, or 0."""
    found = re.search(rf"(\d+) {unit}", text)
    return int(found[1]) if found else 0


def offers_at(match, view):
    play = match.view
    commands = view.commands(play, match.legal_actions(), view.active_piece(play))
    return list({offer.action: offer for command in commands for offer in command.offers}.values())


def after(match, action):
    real = copy_of(match)
    return real, real.act(action).events


def test_deep_rock_takes_the_actions_and_ammo_shown_and_stops_where_shown(monkeypatch):
    view, seen = load_view("deep-rock"), Counter()
    view.toggles_on.clear()
    teams = {"03": ["scout"], "08": ["driller", "gunner"]}
    games = (moments_of_play(f"deep-rock/rival-{n}", {"team": teams[n]}, every=6, most=6) for n in teams)
    for match in chain.from_iterable(games):
        offers = [each for each in offers_at(match, view) if isinstance(each.action, Aimed)]
        for offer in [] if match.question else [*offers[::13], *_shots(offers)[:1]]:
            with monkeypatch.context() as patch:  # Nobody is hurt, so no move is cut short by a fall.
                patch.setattr(Luck, "roll", lambda *_: "blank")
                seen[_compared_in_the_cave(match, view, offer)] += 1
    assert all(seen[kind] for kind in (Move, LongMove, Shoot, "cut short")), seen


def _shots(offers):
    return [each for each in offers if isinstance(each.action, Shoot)]


def _compared_in_the_cave(match, view, offer):
    play, action = match.view, offer.action
    shown, (real, _) = view.preview(play, offer), after(match, action)
    was, now = play.piece(action.by), real.view.piece(action.by)
    assert figure(shown.caption, "action") == play.actions_left(was) - real.view.actions_left(now), action
    if isinstance(action, Shoot):
        assert figure(shown.caption, "ammo") == sum(was.counters.values()) - sum(now.counters.values())
    if isinstance(action, Move | LongMove) and not real.question:
        stops = [mark.space for mark in shown.marks if isinstance(mark, Stop)] or [action.target]
        assert now.at == stops[-1]
        fired = [play.state.pieces.get(gun) for gun in real.state.turn.guns_fired]
        warned = {mark.space for mark in shown.marks if isinstance(mark, Tag)}
        assert warned == {gun.at for gun in fired if gun and gun.id not in play.state.turn.guns_fired}
        if now.at != action.target:
            return "cut short"
        assert offer.actions == figure(shown.caption, "action")
    return type(action)


def test_zombicide_takes_the_actions_on_the_zone_and_in_the_caption():
    view, costs = load_view("zombicide"), set()
    view.toggles_on.clear()
    for match in moments_of_play("zombicide/crossover-02", every=7, most=8):
        play = match.view
        moves = [each for each in offers_at(match, view) if isinstance(each.action, moving.Move)]
        for offer in moves[::2]:
            marks = cost_marks(play, view.active_piece(play))
            badges = {mark.space: mark.text for mark in marks if isinstance(mark, Tag)}
            real, _ = after(match, offer.action)
            spent = real.state.turn.spent - play.state.turn.spent if real.state.turn else actions_left(play)
            assert figure(view.preview(play, offer).caption, "Action") == spent
            assert badges[corner_of(offer.space)] == str(spent)
            costs.add(spent)
    assert {1, 2, 3} <= costs


def test_xcom_takes_the_credits_shown():
    view, seen = load_view("xcom"), Counter()
    for match in moments_of_play("xcom/annihilation", every=1, most=150):
        tracks, stage = match.state.tracks, match.state.stage
        kinds = {type(action) for action in match.legal_actions()}
        if stage != "audit" and kinds.isdisjoint({Recruit, TakeFunds}):
            continue
        for offer in offers_at(match, view):
            if isinstance(offer.action, Recruit | TakeFunds) and "credit" in offer.label + offer.hint:
                purse = FUND if isinstance(offer.action, TakeFunds) else CREDITS
                paid = tracks[purse] - after(match, offer.action)[0].state.tracks[purse]
                assert figure(f"{offer.label} {offer.hint}", "credit") == paid
                seen[type(offer.action)] += 1
    assert seen[Recruit] and seen[TakeFunds], seen


def test_an_xcom_tech_takes_the_credits_salvage_and_crew_on_its_card():
    table, seen = Scene(), Counter()
    table.tracks[CREDITS] = 9
    table.deal("salvage", "enemies", "sectoid", "sectoid", "floater")
    table.begin("timed")
    start = table.match
    for key, tech in table.play.box.techs.items():
        if "timed" not in tech.used_in:
            continue
        table.match = copy_of(start)
        table.own(key)
        events = table.match.run(table.using(key)).events
        while table.match.question:
            events += table.match.answer(table.match.question.options[0].id).events
        pictures = cost_pictures(tech)
        shown = pictures.pop("credit", 0), pictures.pop("salvage", 0), pictures.total()
        credits = -sum(event.amount for event in events if event.about == CREDITS and event.amount < 0)
        crew = sum(piece.owner == key for piece in table.state.pieces.values())
        assert shown == (credits, max(0, 3 - len(salvage(table.play))), crew), key
        seen.update(place for place, number in enumerate(shown) if number)
    assert len(seen) == 3, seen


def test_xcoms_audit_leaves_the_credits_that_were_shown_as_spare():
    audits = 0
    for match in moments_of_play("xcom/annihilation", every=1, most=150):
        if match.state.stage in ("timed", "audit") and Continue() in match.legal_actions():
            shown, (_, events) = match.view.spare_credits, after(match, Continue())
            if bills := [e.amount for e in events if e.about == CREDITS and "on the board" in e.why]:
                assert match.state.tracks[CREDITS] + sum(bills) == shown
                audits += 1
    assert audits > 1


def test_dark_sector_spends_the_ammo_that_an_order_shows():
    rates = set()
    for match in moments_of_play("dark-sector/standard", every=2, most=40):
        for order in [each for each in match.legal_actions() if isinstance(each, Declare)]:
            if order.order.kind != "shoot":
                continue
            real, _ = after(match, order)
            member = real.view.piece(order.crew)
            shown = int(summary_of(real.view, member).action.rpartition("×")[2])
            before = real.view.carried(member, order.order.item).tokens
            events = real.act(ResolveRound()).events
            shots = [e for e in events if e.about == f"{member.id}/{order.order.item}"]
            for shot in shots[:1]:
                assert before - figure(shot.chore, "ammo left") == shown
                rates.add(shown)
    assert len(rates) > 1
