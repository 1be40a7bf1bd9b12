"""What the benchmark reports, and the targets."""

from collections.abc import Mapping
from typing import NamedTuple


class Measure(NamedTuple):
    key: str
    label: str
    most: float | None = None
    least: float | None = None

    @property
    def target(self) -> str:
        return f"<= {self.most}" if self.most else f">= {self.least}" if self.least else ""

    def is_missed_by(self, figure: float) -> bool:
        return figure > (self.most or figure) or figure < (self.least or figure)


FRAME = 16  # Milliseconds

MEASURES = (
    Measure("launch_ms", "Launch to a playable table, ms"),
    Measure("bare_ms", "A bare Qt window, ms"),
    Measure("launch_ratio", "Launch over bare, times", 3),
    Measure("home_ms", "Launch to the home screen, ms"),
    Measure("home_ratio", "Home over a bare window, times", 2),
    Measure("start_ms", "Start mission until the table is playable, ms", 250),
    Measure("repaint_ms", "Full repaint with overlays, ms", 8),
    Measure("repaint_speedup", "Faster than an item per cell and live SVG, times", least=10),
    Measure("repaint_200_ms", "Full repaint at 200%, ms", FRAME),
    Measure("effect_frame_ms", "Frame of the slowest effect, 95th percentile, ms", FRAME),
    Measure("moment_frame_ms", "Frame of the slowest moment, 95th percentile, ms", FRAME),
    Measure("slowest_frame_ms", "Slowest single frame of either, ms"),
    Measure("idle_cpu_ms", "CPU used by an idle window in 2 s, ms", 1),
    Measure("routes_ms", "Routes for 41 enemies, ms"),
    Measure("routes_speedup", "Faster than a search per pair on a filtered view, times", least=30),
    Measure("routes_speedup_on_copy", "The same, searching a copy of the floor, times"),
    Measure("enemies", "Enemies in the activation"),
    Measure("activation_ms", "Full enemy activation, ms", FRAME),
    Measure("decision_ms", "Decision and its save, 95th percentile, ms", FRAME),
    Measure("slowest_decision_ms", "Decision and its save, slowest, ms"),
    Measure("forecast_ms", "Forecast, 95th percentile, ms", FRAME),
    Measure("odds_ms", "Odds, 95th percentile, ms", FRAME),
    Measure("undo_ms", "Undo and its save, 95th percentile, ms", FRAME),
    Measure("redraw_ms", "Decision until all is redrawn, 95th percentile, ms"),
    Measure("tenfold_routes_ratio", "Tenfold board and enemies, one team: routes, times", 15),
    Measure("tenfold_repaint_ratio", "Tenfold: repaint, times", 15),
    Measure("tenfold_enemies", "Tenfold: enemies in the activation"),
    Measure("tenfold_activation_ratio", "Tenfold: activation, times", 15),
    Measure("late_decision_ratio", "Step 5,000 over step 50: decision and save, times", 1.5),
    Measure("late_undo_ratio", "Step 5,000: undo, times", 1.5),
    Measure("late_reopen_ratio", "Step 5,000: reopening in the window, times", 1.5),
    Measure("late_read_ratio", "Step 5,000: reading the file alone, times"),
    Measure("late_save_mb", "Step 5,000: the save, MB", 25),
    Measure("teammates", "Heroes in the largest team"),
    Measure("teammate_ms", "A teammate's decision there, 95th percentile, ms", 200),
    Measure("slowest_teammate_ms", "A teammate's decision there, slowest, ms"),
    Measure("playtest_s", "100 playtest games, s", 45),
    Measure("painting_ms", "Editor frame on a tenfold board, 95th percentile, ms", FRAME),
    Measure("stroke_end_ms", "Editor: ending a stroke there, median, ms"),
    Measure("largest_zones_s", "The largest board of Zones: opening it, s", 5),
    Measure("largest_zones_ratio", "The same over a ninth of its cells, times", 13),
    Measure("largest_zones_mb", "The same: peak memory, MB", 400),
    Measure("sheet_s", "A sheet of 5,000 different cards: importing and saving it, s", 2),
    Measure("cutting_s", "Cutting 12 cards from a 50-megapixel photo, s", 3),
    Measure("cutting_mb", "The same: peak memory, MB", 400),
    Measure("cards_found_percent", "Cards found in 40 generated photos, %", least=95),
    Measure("photographed_mb", "Peak memory with 200 photographed cards, MB", 250),
    Measure("memory_mb", "Peak memory after 20 games, MB", 200),
)
_LABEL_WIDTH = max(len(measure.label) for measure in MEASURES)
_TARGET_WIDTH = 8


def report(results: Mapping[str, Mapping[str, float]]) -> str:
    """A column for each mission."""
    lines = [" " * (_LABEL_WIDTH + _TARGET_WIDTH) + "".join(f"  {mission}" for mission in results)]
    for measure in MEASURES:
        cells = [f"  {_cell(measure, figures):>{len(mission)}}" for mission, figures in results.items()]
        if "".join(cells).strip():
            lines.append(f"{measure.label:<{_LABEL_WIDTH}}{measure.target:>{_TARGET_WIDTH}}{''.join(cells)}")
    return "\n".join(line.rstrip() for line in lines)


def _cell(measure: Measure, figures: Mapping[str, float]) -> str:
    figure = figures.get(measure.key)
    return "" if figure is None else f"{'MISSED ' * measure.is_missed_by(figure)}{figure:.1f}"
