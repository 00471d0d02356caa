"""Packs the Linux executable for Debian, Ubuntu and their kin."""

import hashlib
import shutil
import subprocess
import tempfile
from pathlib import Path

from game import TITLE, __version__
from tools.shipping import measure, notices
from tools.shipping.archive import ICON, MENU_ENTRY, download_name, write_checksum
from tools.shipping.dependencies import PROJECT

PACKAGE = PROJECT["name"]

# SDL loads the libraries of the display and of sound as it runs, so no tool can list them.
_CONTROL = """\
Package: {package}
Version: {version}
Architecture: {architecture}
Maintainer: {title} maintainers
Installed-Size: {kibibytes}
Depends: libc6 (>= {glibc}), libgcc-s1 | libgcc1, libstdc++6, libx11-6, libxext6
Recommends: libxcursor1, libxfixes3, libxi6, libxrandr2, libxss1, libpulse0 | libasound2
Section: games
Priority: optional
Description: {description}
 A card game for the desktop, with a solver built in. It never uses the network.
 Removing it keeps each player's games and statistics.
"""


def pack(built: Path, destination: Path) -> Path:
    deb = destination / download_name("deb")
    with tempfile.TemporaryDirectory() as name:
        root = Path(name)
        _lay_out(built, root)
        _describe(built, root)
        # Neither the builder's name nor their umask belongs in a download.
        subprocess.run(["chmod", "-R", "u=rwX,go=rX,a-s", root], check=True)
        # Ubuntu's default is zstd, which an older dpkg cannot read.
        command = ["dpkg-deb", "--root-owner-group", "-Zxz", "--build", name, str(deb)]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    write_checksum(deb)
    return deb


def _lay_out(built: Path, root: Path) -> None:
    shutil.copytree(built, root / "usr/lib" / PACKAGE, symlinks=True)
    (root / "usr/bin").mkdir()
    (root / "usr/bin/scorpion").symlink_to(f"../lib/{PACKAGE}/scorpion")
    for source, place in (
        (MENU_ENTRY, "applications/scorpion.desktop"),
        (ICON, "icons/hicolor/256x256/apps/scorpion.png"),
        (built / notices.FILE_NAME, f"doc/{PACKAGE}/copyright"),
    ):
        copy = root / "usr/share" / place
        copy.parent.mkdir(parents=True)
        shutil.copyfile(source, copy)


def _describe(built: Path, root: Path) -> None:
    control = _CONTROL.format(
        package=PACKAGE,
        version=__version__,
        architecture=subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip(),
        title=TITLE,
        kibibytes=round(measure.megabytes(root) * 1e6 / 1024),
        glibc=measure.glibc_floor(built),
        description=PROJECT["description"],
    )
    sums = [
        f"{hashlib.md5(file.read_bytes()).hexdigest()}  {file.relative_to(root)}\n"
        for file in sorted(measure.files(root))
    ]
    (root / "DEBIAN").mkdir()
    (root / "DEBIAN/control").write_text(control, "utf-8")
    (root / "DEBIAN/md5sums").write_text("".join(sums), "utf-8")
