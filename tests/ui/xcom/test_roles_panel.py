from flareboard.ui.games.xcom.roles_panel import RolesPanel
from tests.support import start_mission
from tests.ui.hand import open_window


def test_every_role_shows_its_assets(qtbot):
    hand = open_window(qtbot, start_mission("xcom/suppression"))
    shown = {hotspot.name for hotspot in hand.table.findChild(RolesPanel).hotspots}
    assert {"Officer Training", "Satellite Uplink", "Laboratory", "Skyranger"} <= shown
