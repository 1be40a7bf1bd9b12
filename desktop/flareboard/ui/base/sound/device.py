"""The audio device, which is open only while there is something to hear."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import miniaudio

from flareboard.ui.base.sound.mixer import RATE, Mixer

_PERIOD_MILLISECONDS = 40  # The mixer needs Python's lock, which a repaint may hold for nearly this long.


@contextmanager
def open_mixer(backends: Sequence[str]) -> Iterator[Mixer | None]:
    """None if there is no device."""
    mixer, wanted = Mixer(), [miniaudio.Backend[name] for name in backends]
    next(stream := mixer.stream())
    try:
        device = miniaudio.PlaybackDevice(
            miniaudio.SampleFormat.FLOAT32,
            1,
            RATE,
            _PERIOD_MILLISECONDS,
            backends=wanted,
            app_name="Flareboard",
        )
        device.start(stream)
    except miniaudio.MiniaudioError:
        yield None
    else:
        with device:
            yield mixer
