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
_LINUX_EXTRAS = (_HERE / "scorpion.desktop", _HERE / "add-to-menu.sh", ROOT / "assets" / "icon.png")


def pack(built: Path, destination: Path) -> Path:
    """Writes the archive, and beside it a checksum in the form that `sha256sum -c` reads."""
    machine = platform.machine().lower().replace("amd64", "x86_64")
    suffix = "tar.gz" if SYSTEM == "linux" else "zip"
    archive = destination / f"scorpion-solitaire-{__version__}-{SYSTEM}-{machine}.{suffix}"
    if SYSTEM == "linux":
        _tar(built, archive)
    elif SYSTEM == "macos":
        # zipfile would lose the links inside the .app, and with them its signature.
        subprocess.run(["ditto", "-c", "-k", "--keepParent", built, archive], check=True)
    else:
        shutil.make_archive(str(archive.with_suffix("")), "zip", built.parent, built.name)
    digest = hashlib.sha256(archive.read_bytes()).hexdigest()
    Path(f"{archive}.sha256").write_bytes(f"{digest}  {archive.name}\n".encode())
    return archive


def _tar(built: Path, archive: Path) -> None:
    with tarfile.open(archive, "w:gz") as tar:
        tar.add(built, built.name, filter=_for_anyone)
        for extra in _LINUX_EXTRAS:
            tar.add(extra, f"{built.name}/{extra.name}", filter=_for_anyone)


def _for_anyone(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    """Neither the builder's name nor their umask belongs in a download."""
    entry.uid, entry.gid, entry.uname, entry.gname = 0, 0, "", ""
    entry.mode = 0o755 if entry.mode & 0o100 else 0o644
    return entry
