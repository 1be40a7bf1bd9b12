"""Plays seeded games of every mission in every way at once, and checks the table after each decision.

Every tenth seed also plays a campaign, whose saves are undone, replayed and deleted on the way.

usage: python3 packaging/dev.py soak [GAMES] [--seed FIRST]
"""

import argparse
import os
import re
import sys
import time
import traceback
from collections import Counter
from dataclasses import replace
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from flareboard.files.campaigns import list_campaigns
from flareboard.files.catalogue import shipped_paths
from flareboard.files.home import saves_folder
from flareboard.files.saves import check_save, copy_of_saved_match, delete_save, save_match_as
from flareboard.games import GAMES
from flareboard.table.carry_over import Carried
from flareboard.table.census import discrepancies
from flareboard.table.free_hand import EndGame
from flareboard.table.luck import Luck
from flareboard.table.match import Match
from flareboard.table.state import Settings
from flareboard.tools.campaigns import stages
from flareboard.tools.campaigns.teams import delete_game
from flareboard.tools.simulate import decide
from flareboard.tools.targets import mission_setup
from tests.campaigns.dives import standing, statuses
from tests.meddler import MeddlerOfAllWays
from tests.support import packed

MISSIONS = list(shipped_paths())
CAMPAIGNS = [entry for game_id in GAMES for entry in list_campaigns(game_id) if not entry.is_own]
SEEDS_PER_CAMPAIGN = 10
MOST_MOVES = 400
MOVES_IN_A_CAMPAIGNS_GAME, CAMPAIGN_MOVES = 60, 10
LONGEST_UNDO = 6
OFFICIAL_APP = ["official-app"]  # Only a player can say what it announces.
MEDDLING_WEIGHTS = (3, 20, 100)  # With little meddling, a game gets as far as its last objective.


class Soaking:
    """One game. Its seed decides the mission, the set-up and every move."""

    def __init__(self, seed, folder, stage=None):
        """`stage` is the set-up of a campaign's mission, to play in place of the seed's own."""
        self.random = Random(seed)
        self.mission_id = stage.mission_id if stage else MISSIONS[seed % len(MISSIONS)]
        settings = Settings(real_dice=self.random.random() < 0.5, real_cards=self.random.random() < 0.5)
        settings = settings.with_way("tracker") if self.random.random() < 1 / 3 else settings
        begun = Match.start(self._any_setup(stage or mission_setup(self.mission_id)), Luck(seed), settings)
        self.meddler = MeddlerOfAllWays(Match(replace(begun.setup, campaign=None), begun.store), seed)
        self.autopilot = self.match.setup.game.autopilot()
        self.save = folder / "soak.flareboard"
        self.positions = [packed(self.match)]  # What each entry of the history must hold.
        self.done = Counter()

    @property
    def match(self):
        return self.meddler.match

    @property
    def has_autopilot(self):
        return self.match.setup.choices.get("director") != OFFICIAL_APP

    def play(self, most_moves):
        weights = {
            self.meddle: self.random.choice(MEDDLING_WEIGHTS),
            self.follow_the_autopilot: 20 if self.has_autopilot else 0,
            self.undo_and_redo: 1,
        }
        reloads = self.random.sample(range(most_moves // 2), 2)
        for number in range(most_moves):
            move = self.random.choices(list(weights), list(weights.values()))[0]
            self._make(self.save_and_load if number in reloads else move)
            if self.match.state.outcome:
                self.done["won" if self.match.state.outcome.won else "lost"] += 1
                break
        self._make(self.save_and_load)

    def meddle(self):
        self.meddler.decide()
        self._note_position()

    def follow_the_autopilot(self):
        if self.match.state.settings.tracker:  # It has no autopilot.
            self.meddler.decide()
        else:
            decide(self.match, self.autopilot)
        self._note_position()

    def undo_and_redo(self):
        """Play goes on from wherever this stops."""
        steps = min(self.random.randint(1, LONGEST_UNDO), self.match.store.cursor)
        for step in [self.match.undo] * steps + [self.match.redo] * self.random.randint(0, steps):
            step()
            assert packed(self.match) == self.positions[self.match.store.cursor], "Undo changed the game."

    def save_and_load(self):
        save_match_as(self.match, self.save)
        check_save(self.save)
        loaded = copy_of_saved_match(self.save)
        assert (packed(loaded), loaded.setup) == (packed(self.match), self.match.setup), "Loading changed it."
        self.meddler.match = loaded

    def _make(self, move):
        way = self.match.state.settings.way
        move()
        self.done[f"moves in the way {way}"] += 1
        self.done["changes of way"] += way != self.match.state.settings.way
        self.done[move.__name__.replace("_", " ")] += 1
        match = self.match
        assert not (found := discrepancies(match.view)), f"Created or lost: {found}"
        if not match.state.outcome and (match.question or not match.state.settings.tracker):
            assert match.question.options if match.question else match.legal_actions(), "A dead end."

    def _note_position(self):
        self.positions[self.match.store.cursor :] = [packed(self.match)]

    def _any_setup(self, usual):
        choices = {}
        for field in usual.game.setup_fields(usual.mission, usual.box, choices):
            number = self.random.randint(field.fewest, min(field.most, len(field.picks)))
            choices[field.id] = [pick.id for pick in self.random.sample(field.picks, number)]
            if usual.campaign and field.id in usual.campaign.fixed:
                choices[field.id] = usual.choices[field.id]
        return replace(usual, choices=choices)


class CampaignSoaking:
    """One campaign. Each move says how many missions must stand as won after it."""

    def __init__(self, seed):
        self.random, self.done = Random(seed), Counter()
        entry = CAMPAIGNS[seed // SEEDS_PER_CAMPAIGN % len(CAMPAIGNS)]
        self.name = entry.id, entry.campaign.game
        stages.start_again(entry.id)
        stages.set_carry_over(entry.id, is_on=self.random.random() < 0.8)

    def play(self, moves):
        others = [self.replay, self.enter_a_result, self.undo_a_victory, self.delete_a_save]
        for number in range(moves):
            before = standing(*self.name)
            move = self.random.choice(others) if number % 2 and before.won else self.play_on
            expected = move(before)
            self.done[f"campaign: {move.__name__.replace('_', ' ')}"] += 1
            assert standing(*self.name).won == expected, f"After {move.__name__}: {statuses(*self.name)}"
            assert re.fullmatch(r"(won )*((next|playing) (locked )*)?", f"{statuses(*self.name)} ")

    def play_on(self, before):
        if before.next_stop is None:
            stages.start_again(before.entry.id)
            return 0
        if before.next_stop.obstacle:
            assert "which is gone" in before.next_stop.obstacle
            return self.replay(before, before.won - 1)
        return before.won + self._play(before, before.won)

    def replay(self, before, index=None):
        index = self.random.randrange(before.won) if index is None else index
        if not before.stops[index].obstacle:
            self._play(before, index)
        return before.won

    def enter_a_result(self, before):
        if before.next_stop is None or before.next_stop.obstacle:
            return before.won
        setup = stages.stage_setup(before, before.won)
        carried = rule = setup.game.carry_over()
        if rule:
            fields = rule.result_fields(setup.box, setup.choices, Carried())
            answers = {field.id: self.random.choice(field.picks).id for field in fields}
            carried = rule.from_result(setup.box, setup.choices, answers)
        stages.enter_result(setup, won=True, carried=carried)
        return before.won + 1

    def undo_a_victory(self, before):
        victory = self.random.choice(before.stops[: before.won]).attempt
        if victory.save:
            match = copy_of_saved_match(victory.save)
            match.undo()
            save_match_as(match, victory.save)
            assert all(
                stop.attempt.id != victory.id for stop in standing(*self.name).stops if stop.status == "won"
            )
            match.redo()
            save_match_as(match, victory.save)
        return before.won

    def delete_a_save(self, before):
        if save := self.random.choice(before.stops[: before.won]).attempt.save:
            self.random.choice([delete_game, delete_save])(save)
        return before.won

    def _play(self, before, index):
        """Whether it was won. A game that outlasts its moves is declared so."""
        seed = self.random.getrandbits(32)
        game = Soaking(seed, saves_folder(), stages.stage_setup(before, index))
        game.save = saves_folder() / f"{seed}.flareboard"
        assert not (found := discrepancies(game.match.view)), f"Created or lost in carrying over: {found}"
        game.play(MOVES_IN_A_CAMPAIGNS_GAME)
        if not game.match.state.outcome:
            game.match.act(EndGame(won=True))
        game.save_and_load()
        return game.match.state.outcome.won


def soak_campaign(seed, moves=CAMPAIGN_MOVES):
    campaign = CampaignSoaking(seed)
    try:
        campaign.play(moves)
    except Exception as failure:
        failure.add_note(f"In the campaign {campaign.name[0]}: soak 1 --seed {seed}")
        raise
    return campaign.done


def soak(seed, folder, most_moves=MOST_MOVES):
    """What was done in that game. A failure says how to repeat it."""
    game = Soaking(seed, folder)
    try:
        game.play(most_moves)
    except Exception as failure:
        failure.add_note(f"In {game.mission_id}, at step {game.match.store.cursor}: soak 1 --seed {seed}")
        failure.add_note("\n".join(["The last meddling:", *map(str, game.meddler.decisions[-6:])]))
        raise
    return game.done


def main():
    parser = argparse.ArgumentParser("dev.py soak")
    parser.add_argument("games", type=int, nargs="?", default=1000)
    parser.add_argument("--seed", type=int, default=0, help="of the first game")
    asked, done, failures = parser.parse_args(), Counter(), 0
    with TemporaryDirectory() as folder:
        os.environ["FLAREBOARD_HOME"] = folder
        for seed in range(asked.seed, asked.seed + asked.games):
            try:
                done += soak(seed, Path(folder))
                if seed % SEEDS_PER_CAMPAIGN == 0:
                    done += soak_campaign(seed)
            except Exception:
                failures += 1
                traceback.print_exc()
    print(f"{asked.games} games, {failures} failed, in {time.process_time():.0f} s of processor time")
    print(", ".join(f"{what}: {number:,}" for what, number in done.most_common()))
    return int(failures > 0)


if __name__ == "__main__":
    sys.exit(main())
