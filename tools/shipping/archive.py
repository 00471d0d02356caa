"""Packs a built executable in the way that its system expects."""

import hashlib
import platform
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

from game import __version__
from tools.shipping import ROOT

SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)

_HERE = Path(__file__).parent
MENU_ENTRY, ICON = _HERE / "scorpion.desktop", ROOT / "assets" / "icon.png"
_LINUX_EXTRAS = (MENU_ENTRY, _HERE / "add-to-menu.sh", ICON)


def download_name(ending: str) -> str:
    machine = platform.machine().lower().replace("amd64", "x86_64")
    return f"scorpion-solitaire-{__version__}-{SYSTEM}-{machine}.{ending}"


def pack(built: Path, destination: Path) -> Path:
    archive = destination / download_name("tar.gz" if SYSTEM == "linux" else "zip")
    if SYSTEM == "linux":
        _tar(built, archive)
    elif SYSTEM == "macos":
        # zipfile would lose the links inside the .app, and with them its signature.
        subprocess.run(["ditto", "-c", "-k", "--keepParent", built, archive], check=True)
    else:
        shutil.make_archive(str(archive.with_suffix("")), "zip", built.parent, built.name)
    write_checksum(archive)
    return archive


def write_checksum(download: Path) -> None:
    """Beside it, in the form that `sha256sum -c` reads."""
    digest = hashlib.sha256(download.read_bytes()).hexdigest()
    Path(f"{download}.sha256").write_bytes(f"{digest}  {download.name}\n".encode())


def _tar(built: Path, archive: Path) -> None:
    with tarfile.open(archive, "w:gz") as tar:
        tar.add(built, built.name, filter=for_anyone)
        for extra in _LINUX_EXTRAS:
            tar.add(extra, f"{built.name}/{extra.name}", filter=for_anyone)


def for_anyone(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    """Neither the builder's name nor their umask belongs in a download."""
    entry.uid, entry.gid, entry.uname, entry.gname = 0, 0, "", ""
    entry.mode = 0o755 if entry.mode & 0o100 else 0o644
    return entry
