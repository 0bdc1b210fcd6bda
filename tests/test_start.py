"""start.py, and what a checkout must not do to an installed Linework."""

import os
import runpy
import signal
import subprocess
import sys
import venv

import pytest
from support import ROOT


@pytest.fixture
def start(tmp_path, monkeypatch):
    """The script's names. Its environment gets a stand-in for pip, and installs nothing."""

    def add_pip(builder, context):
        (next((tmp_path / "venv").rglob("site-packages")) / "pip.py").touch()

    monkeypatch.setenv("LINEWORK_VENV", str(tmp_path / "venv"))
    monkeypatch.setattr(venv.EnvBuilder, "_setup_pip", add_pip)
    return runpy.run_path(str(ROOT / "start.py"))


def test_a_set_up_that_was_killed_is_begun_again(start, monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr(venv.EnvBuilder, "_setup_pip", lambda *_: sys.exit())
        start["set_up"]("")
    (litter := start["ENVIRONMENT"] / "half-a-library").touch()
    start["set_up"]("")
    assert start["works"]("pip") and not litter.exists()


def test_an_environment_whose_python_has_gone_is_made_again(start):
    start["set_up"]("")
    start["PYTHON"].unlink()
    start["PYTHON"].symlink_to("uninstalled")
    start["set_up"]("")
    assert start["works"]("pip")


def test_a_folder_that_is_no_environment_is_never_cleared(start):
    start["ENVIRONMENT"].mkdir()
    (notes := start["ENVIRONMENT"] / "notes.txt").touch()
    start["set_up"]("")
    assert notes.exists()


@pytest.mark.parametrize(("status_of_uv", "installers"), [(0, ["uv"]), (1, ["uv", "pip"])])
def test_pip_installs_linework_only_where_uv_cannot(start, status_of_uv, installers):
    start["set_up"]("")
    libraries, log = next(start["ENVIRONMENT"].rglob("site-packages")), start["ENVIRONMENT"] / "log"
    for name, status in (("uv", status_of_uv), ("pip", 0)):
        noting = f"if '--editable' in sys.argv: print({name!r}, file=open({str(log)!r}, 'a'), flush=True)"
        (libraries / f"{name}.py").write_text(f"import sys\n{noting}\nsys.exit({status})")
    start["set_up"]("[test]")
    assert log.read_text().split() == installers


def script(changes):
    return [sys.executable, "-c", f"import sys; sys.path.insert(0, {str(ROOT)!r}); import start; {changes}"]


def test_it_runs_from_the_parent_of_a_clone_named_linework(tmp_path):
    (tmp_path / "linework").symlink_to(ROOT)
    command = script("start.set_up = len; start.PYTHON = sys.executable; start.main()")
    ended = subprocess.run([*command, "--version"], cwd=tmp_path, capture_output=True, text=True)
    assert ended.stdout.startswith("linework 0."), ended.stderr


def test_no_folder_of_the_checkout_hides_the_installed_package():
    assert not (ROOT / "linework").exists()
    subprocess.run([sys.executable, "-c", "from linework import load"], cwd=ROOT, check=True)


CHILD = """
import time
try:
    print(flush=True)
    for _ in range(600):  # a signal that comes just before a sleep is heard only after it
        time.sleep(0.1)
except KeyboardInterrupt:
    time.sleep(0.6)
    print("report")
    exit(130)
"""


def test_on_windows_ctrl_c_leaves_the_child_time_to_report():
    command = script(f"start.WINDOWS = True; start.hand_over([sys.executable, '-c', {CHILD!r}])")
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, start_new_session=True) as process:
        process.stdout.readline()
        os.killpg(process.pid, signal.SIGINT)
        assert (process.communicate()[0], process.returncode) == ("report\n", 130)
