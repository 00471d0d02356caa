"""A private session bus for a `Desktop`, with the accessibility service on it."""

import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager

from tests.support.desktop import PATIENCE, Desktop


@contextmanager
def access_bus(desktop: Desktop) -> Iterator[None]:
    """Programs that the desktop starts meanwhile use it. Nothing listens until `set_listening`."""
    with tempfile.TemporaryDirectory() as folder:
        # These keep the developer's own bus, and the settings behind it, out of reach.
        desktop.env.pop("AT_SPI_BUS_ADDRESS", None)
        desktop.env |= {"XDG_RUNTIME_DIR": folder, "GSETTINGS_BACKEND": "memory"}
        script = 'echo "$DBUS_SESSION_BUS_ADDRESS"; exec cat'
        pipes = dict.fromkeys(("stdin", "stdout"), subprocess.PIPE)
        session = desktop.start("dbus-run-session", "--", "sh", "-c", script, **pipes)
        assert session.stdin and session.stdout
        try:
            if not (address := session.stdout.readline().decode().strip()):
                raise RuntimeError("the session bus did not start")
            desktop.env["DBUS_SESSION_BUS_ADDRESS"] = address
            yield
        finally:
            session.stdin.close()
            session.wait(PATIENCE)


def set_listening(desktop: Desktop, on: bool) -> None:
    """What a screen reader does as it starts."""
    send = ["dbus-send", "--print-reply", "--dest=org.a11y.Bus", "/org/a11y/bus"]
    setting = ["string:org.a11y.Status", "string:IsEnabled", f"variant:boolean:{str(on).lower()}"]
    desktop.run(*send, "org.freedesktop.DBus.Properties.Set", *setting)
