"""The time and peak memory of tracing a 50-megapixel page, on Linux: python -m tests.ui.trace.measure [FILE]

Each file is traced in a fresh process, in the whole window, with the icons of another page taught.
"""

import os
import re
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from shutil import copytree

from flareboard.ui.base.sizes import USUAL_SIZE
from flareboard.ui.base.startup import application
from flareboard.ui.window import Window

SIZE = (8000, 6200)
FILES = {
    "page.jpg": ("RGB", {"quality": 90}),
    "progressive.jpg": ("RGB", {"quality": 90, "progressive": True}),
    "cmyk.jpg": ("CMYK", {"quality": 90}),
    "page.png": ("RGB", {"compress_level": 1}),
    "transparent.png": ("RGBA", {"compress_level": 1}),
    "page.webp": ("RGB", {"method": 0}),
    "page.pdf": ("RGB", {"resolution": 600}),
}
ONE_FILE = "--one"


def trace(path):
    app, window = application(), Window()
    window.resize(*USUAL_SIZE)
    window.show()
    window.editor.new_mission("deep-rock")
    app.processEvents()
    editor, started, worked = window.current_screen, time.perf_counter(), time.process_time()
    editor.trace(path)
    dialog = app.activeModalWidget()
    wait_for(app, dialog)
    dialog.next_step()
    wait_for(app, dialog)
    window.repaint()
    assert editor.controller.picture is not None
    peak = int(re.search(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[1]) * 1024
    seconds, busy = time.perf_counter() - started, time.process_time() - worked
    print(f"{path.name}: {seconds:.2f} s ({busy:.2f} s of processor time), {peak / 1e6:.0f} MB")
    if decoder := resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * 1024:
        print(f"  and {decoder / 1e6:.0f} MB in the decoder's process")


def wait_for(app, dialog):
    while dialog.task_bar.is_busy:
        app.processEvents()
        time.sleep(0.005)
    assert not dialog.message.text(), dialog.message.text()


def main(own_files):
    from flareboard.files.tracing_examples import taught_file
    from tests.tools.tracing import pages
    from tests.tools.tracing.test_trace_command import SAMPLE

    photo = pages.photo_of(pages.cave_of("deep-rock/rival-02"), seed=1)
    page = photo.image.resize(SIZE)
    with tempfile.TemporaryDirectory() as folder:
        os.environ |= {"FLAREBOARD_HOME": folder, "QT_QPA_PLATFORM": "offscreen", "OPENBLAS_NUM_THREADS": "1"}
        for name in own_files or FILES:
            path = Path(name) if own_files else Path(folder, name)
            if not own_files:
                page.convert(FILES[name][0]).save(path, **FILES[name][1])
            copytree(SAMPLE, taught_file("deep-rock").parent, dirs_exist_ok=True)
            command = [sys.executable, "-m", __spec__.name, ONE_FILE, path]
            subprocess.run(command, check=True)


if __name__ == "__main__":
    if sys.argv[1:2] == [ONE_FILE]:
        trace(Path(sys.argv[2]))
    else:
        main(sys.argv[1:])
