import io
import sys
from unittest.mock import Mock

import pytest

import dev
import system_packages


@pytest.mark.parametrize(("version", "verdict"), [((3, 10), "3.10 is too old"), ((3, 16), "3.16 is too new")])
def test_a_python_that_will_not_do_is_named(version, verdict):
    assert verdict in dev.python_refusal(version)
    assert dev.python_refusal((3, 11)) is None


def test_packages_are_installed_again_only_when_their_pins_change(tmp_path, monkeypatch):
    pins, install = tmp_path / "pins.txt", Mock()
    pins.write_text("msgspec==1")
    for name, value in {
        "VENV": tmp_path,
        "PYTHON": pins,
        "has_pip": lambda: True,
        "install": install,
    }.items():
        monkeypatch.setattr(dev, name, value)
    monkeypatch.setattr(system_packages, "provide", Mock())

    def installs():
        install.reset_mock()
        dev.set_up(pins)
        return install.called

    assert [installs(), installs()] == [True, False]
    pins.write_text("msgspec==2")
    assert installs()


def test_a_missing_wheel_is_named_and_the_connection_is_not_blamed(monkeypatch):
    monkeypatch.setattr(dev, "PYTHON", sys.executable)
    with pytest.raises(SystemExit, match="wolf==1 has no build for Python 3") as failure:
        dev.install(["--no-index", "--dry-run", "wolf==1"])
    assert "connection" not in str(failure.value)


@pytest.mark.parametrize(
    ("output", "cause"),
    [
        ("Retrying after connection broken by 'NewConnectionError'", "could not be reached"),
        ("Retrying after connection broken by 'SSLError([SSL: CERTIFICATE_VERIFY_FAILED])'", "certificate"),
        ("OSError: [Errno 28] No space left on device", "disk is full"),
    ],
)
def test_a_failed_install_names_its_first_cause(output, cause):
    assert cause in dev.cause_of_failure(f"{output}\nERROR: No matching distribution found for wolf==1")


class TestOnLinuxWithoutALibrary:
    @pytest.fixture(autouse=True)
    def commands(self, monkeypatch):
        """The commands that would have been run."""
        commands = []
        monkeypatch.setattr("sys.platform", "linux")
        monkeypatch.setattr("os.geteuid", lambda: 1000, raising=False)
        monkeypatch.setattr("shutil.which", lambda program: program)
        monkeypatch.setattr("subprocess.call", lambda command, **_: commands.append(" ".join(command)) or 0)
        monkeypatch.setattr(system_packages, "_loads", lambda library: library != "libEGL.so.1")
        monkeypatch.setattr(system_packages, "_output_of", lambda *_: b"")
        return commands

    def type_at_the_terminal(self, monkeypatch, reply):
        terminal = io.StringIO(reply)
        terminal.isatty = lambda: True
        monkeypatch.setattr("sys.stdin", terminal)

    def test_root_is_not_asked(self, commands, monkeypatch):
        monkeypatch.setattr("os.geteuid", lambda: 0)
        system_packages.provide(first_time=True)
        assert "libegl1" in commands[-1]
        assert "sudo" not in commands[-1]

    def test_a_user_who_agrees_has_it_installed(self, commands, monkeypatch):
        self.type_at_the_terminal(monkeypatch, "y\n")
        system_packages.provide(first_time=False)
        assert commands[-1].startswith("sudo ")
        assert commands[-1].endswith(" libegl1")

    def test_a_user_who_declines_is_given_the_command(self, commands, monkeypatch, capsys):
        self.type_at_the_terminal(monkeypatch, "\n")
        system_packages.provide(first_time=False)
        assert commands == []
        assert "sudo apt-get install libegl1" in capsys.readouterr().err

    def test_without_apt_the_library_is_named(self, commands, monkeypatch, capsys):
        monkeypatch.setattr("shutil.which", lambda _: None)
        system_packages.provide(first_time=True)
        assert commands == []
        assert "libEGL.so.1" in capsys.readouterr().err
