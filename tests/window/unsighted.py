"""Playing a real window through the accessibility bus."""

import json
import subprocess
from pathlib import Path

from tests.support.access_bus import access_bus, set_listening
from tests.support.desktop import missing_programs
from tests.window.support import SMALL, require

SYSTEM_PYTHON = "/usr/bin/python3"
CLIENT = Path(__file__).with_name("atspi_client.py")
# Always playing the first card that can move wins this one.
FORGIVING_DEAL = 5


def win_unsighted(desktop, launch, folder, **options):
    """The reader starts after the game. Returns the attempt, and all that was announced."""
    require(missing_programs("dbus-run-session", "dbus-send", SYSTEM_PYTHON))
    lacking = subprocess.run([SYSTEM_PYTHON, "-c", "import pyatspi"], env=desktop.env).returncode
    require(["python3-pyatspi"] * lacking)
    with access_bus(desktop):
        live = launch(*SMALL, **options)
        set_listening(desktop, True)
        command = [SYSTEM_PYTHON, CLIENT, str(FORGIVING_DEAL)]
        client = subprocess.run(command, env=desktop.env, capture_output=True, text=True)
        assert client.returncode == 0, client.stderr
        attempt = live.attempt()
        assert live.quit() == 0
    return attempt, json.loads(client.stdout)
