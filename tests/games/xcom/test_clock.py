from flareboard.files.saves import open_saved_match, start_saved_match
from flareboard.games.xcom.actions.flow import Continue, Expire, PassTime, SwitchTimer
from flareboard.games.xcom.actions.orders import Deploy
from flareboard.games.xcom.state import Cue
from flareboard.table.luck import Luck
from flareboard.tools.targets import mission_setup
from tests.support import assert_refused, start_mission

TIMED = {"level": ["normal"], "clock": ["timed"]}
BANK = 60_000  # At Normal.


def timed_at(*kinds, level="normal"):
    """At the first of these prompts, with the others to come and a bank that nothing has been added to."""
    match = start_mission("xcom/first-mission", {**TIMED, "level": [level]})
    match.state.upcoming = [Cue(kind) for kind in (*kinds, "closing-window")]
    match.act(Expire())
    return match


def test_an_xcom_prompt_stops_where_it_is_at_zero():
    match = timed_at("deploy-satellites")
    satellite = match.view.units("Reserve", of="satellite")[0].id
    match.act(Deploy(satellite, "Orbit"))
    match.act(Expire())
    assert match.state.prompt.kind == "closing-window"
    assert match.state.pieces[satellite].at == "Orbit"


def test_an_alien_prompt_waits_to_be_confirmed():
    assert_refused(timed_at("ufos-detected"), Expire(), "waits until it is confirmed")


def test_running_over_drains_the_bank_and_halves_only_the_next_xcom_prompt():
    match = timed_at("ufos-detected", "ufos-detected", "deploy-satellites", "deploy-interceptors")
    match.act(PassTime(9_000))
    match.act(PassTime(5_000))
    assert match.state.pause_bank_ms == BANK - 4_000
    match.act(Continue())
    assert match.state.prompt.allowed_ms == 10_000, "an alien prompt is not halved"
    match.act(Continue())
    assert (match.state.prompt.allowed_ms, match.state.prompt.halved) == (7_500, True)
    match.act(Continue())
    assert match.state.prompt.allowed_ms == 30_000


def test_using_exactly_the_time_allowed_is_no_overrun():
    match = timed_at("ufos-detected", "deploy-satellites")
    match.act(PassTime(10_000))
    match.act(Continue())
    assert (match.state.prompt.allowed_ms, match.state.pause_bank_ms) == (15_000, BANK)


def test_finishing_early_grows_the_bank_and_the_closing_window_gets_what_is_left():
    match = timed_at("deploy-interceptors", "emergency-funding")
    match.act(PassTime(10_000))
    match.act(Continue())
    assert match.state.pause_bank_ms == BANK + 10_000
    match.act(Expire())
    assert (match.state.prompt.allowed_ms, match.state.pause_bank_ms) == (15_000 + BANK + 10_000, 0)


def test_a_pause_spends_the_bank_and_not_the_prompt():
    match = timed_at("deploy-interceptors")
    match.act(PassTime(45_000, paused=True))
    assert (match.state.pause_bank_ms, match.state.prompt.elapsed_ms) == (15_000, 0)
    match.act(PassTime(45_000, paused=True))
    assert match.state.pause_bank_ms == 0


def test_easy_has_more_time_and_no_bank():
    match = timed_at("deploy-interceptors", level="easy")
    assert match.state.prompt.allowed_ms == 45_000
    match.act(Continue())
    assert match.state.prompt.allowed_ms == 22_500


def test_an_untimed_game_has_no_clock_until_it_is_switched_on():
    match = start_mission("xcom/suppression")
    assert_refused(match, Expire(), "No timer")
    assert_refused(match, PassTime(1), "No timer")
    match.act(SwitchTimer(True))
    assert_refused(match, PassTime(-1), "backwards")
    match.act(Expire())
    assert match.state.prompt.kind == "budget"


def test_time_is_saved_but_is_no_undo_step(tmp_path):
    path = tmp_path / "game.flareboard"
    match = start_saved_match(mission_setup("xcom/suppression", TIMED), Luck(1), path=path)
    match.act(PassTime(2_000))
    match.act(Continue())
    match.act(PassTime(1_000))
    match.act(PassTime(2_500))
    match.store.close()
    reopened = open_saved_match(path)
    assert (reopened.state.prompt.kind, reopened.state.prompt.elapsed_ms) == ("budget", 3_500)
    reopened.undo()
    assert (reopened.state.prompt.kind, reopened.state.prompt.elapsed_ms) == ("new-technology", 2_000)
    assert not reopened.can_undo
    reopened.store.close()
