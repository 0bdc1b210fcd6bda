"""Runs Linework from a checkout, setting up its own environment in .venv the first time.

python3 start.py play london    any `linework` command
python3 start.py test           the tests; further arguments go to pytest
"""

import hashlib
import os
import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = Path(os.environ.get("LINEWORK_VENV", ROOT / ".venv")).absolute()
PYTEST = ("pytest", "-n", "auto", "--dist", "worksteal")
WINDOWS = os.name == "nt"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if WINDOWS else "bin/python")
UNFINISHED = ENVIRONMENT / "linework-set-up-unfinished"


def set_up(extras: str) -> None:
    """Installs again only when pyproject.toml has changed, the checkout has moved, or the environment is broken."""
    stamp = ENVIRONMENT / f"installed{extras}"
    wanted = hashlib.sha256(bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print(f"Setting up {ENVIRONMENT.name}. This happens once.", file=sys.stderr)
    if UNFINISHED.exists() or not (works("pip", "--version") or (works("ensurepip") and works("pip", "--version"))):
        create_environment()
    install(extras)
    stamp.write_text(wanted)
    UNFINISHED.unlink(missing_ok=True)


def works(*words: str) -> bool:
    try:
        return (
            ENVIRONMENT.joinpath("pyvenv.cfg").exists()
            and not subprocess.run([str(PYTHON), "-P", "-m", *words], input=b"", capture_output=True).returncode
        )
    except OSError:
        return False


def create_environment() -> None:
    """What is there is cleared only if it is an environment, or the start of one."""
    if UNFINISHED.exists() or (ENVIRONMENT / "pyvenv.cfg").exists():
        venv.EnvBuilder().clear_directory(str(ENVIRONMENT))
    if not ENVIRONMENT.exists() or not any(ENVIRONMENT.iterdir()):
        ENVIRONMENT.mkdir(parents=True, exist_ok=True)
        UNFINISHED.touch()
    try:
        venv.create(ENVIRONMENT, with_pip=True, symlinks=not WINDOWS)
    except subprocess.CalledProcessError:
        sys.exit("This Python cannot make an environment. On Debian or Ubuntu: sudo apt install python3-venv")


def install(extras: str) -> None:
    """uv takes a fraction of pip's time, but does not read pip's settings. Where it fails, pip is used."""
    pip = ["pip", "install", "--quiet", "--disable-pip-version-check", "--no-compile"]
    uv = ["uv", "pip", "install", "--no-cache", "--directory", str(ROOT), "--python", str(PYTHON)]
    linework = ["--editable", f"{ROOT}{extras}"]
    if works(*pip, "--only-binary", "uv", "uv") and works(*uv, *linework):
        return
    command = [str(PYTHON), "-P", "-m", *pip, *linework]
    if subprocess.run(command, stdin=subprocess.DEVNULL, stdout=sys.stderr).returncode:
        sys.exit("The installation failed: see pip's message above. Run the same command to try again.")


def hand_over(command: list[str]) -> None:
    if not WINDOWS:
        os.execv(PYTHON, command)
    # Ctrl-C reaches the child too, which may have a report to write before it ends.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.run(command).returncode)


def main() -> None:
    if sys.version_info < (3, 11):  # noqa: UP036 - this file is run by whichever Python the user has
        sys.exit("Linework needs Python 3.11 or later.")
    testing = sys.argv[1:2] == ["test"]
    try:
        set_up("[test]" if testing else "")
    except OSError as error:
        sys.exit(f"{ENVIRONMENT} cannot be set up: {error.strerror}. LINEWORK_VENV names another place for it.")
    except KeyboardInterrupt:
        sys.exit("Interrupted. Run the same command to try again.")
    if testing:
        os.chdir(ROOT)
    words = [*PYTEST, *sys.argv[2:]] if testing else ["linework.cli", *sys.argv[1:]]
    # A library is compiled when it is first imported, not when it is installed, and that must happen only once.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    # Without -P, a folder named linework in the current one would be taken for the package.
    hand_over([str(PYTHON), "-P", "-m", *words])


if __name__ == "__main__":
    main()
