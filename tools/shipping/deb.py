"""Packs the Linux executable for Debian, Ubuntu and their kin."""

import gzip
import hashlib
import shutil
import subprocess
import tempfile
from datetime import UTC, datetime
from email.utils import format_datetime
from pathlib import Path

from game import TITLE, __version__
from tools.shipping import measure, notices
from tools.shipping.archive import ICON, MENU_ENTRY, download_name, write_checksum
from tools.shipping.dependencies import PROJECT

PACKAGE = PROJECT["name"]
APPSTREAM_ID = "games.scorpion_solitaire.scorpion"
# Debian wants an email address after the name, and the project has none yet.
MAINTAINER = f"{TITLE} maintainers"

_HERE = Path(__file__).parent
MANUAL = _HERE / "scorpion.6"

# SDL loads the libraries of the display and of sound as it runs, so no tool can list them.
_CONTROL = """\
Package: {package}
Version: {version}
Architecture: {architecture}
Maintainer: {maintainer}
Installed-Size: {kibibytes}
Depends: libc6 (>= {glibc}), libgcc-s1 | libgcc1, libstdc++6, libx11-6, libxext6
Recommends: libxcursor1, libxfixes3, libxi6, libxrandr2, libxss1, libpulse0 | libasound2
Section: games
Priority: optional
Description: {description}
 A card game for the desktop, with a solver built in. It never uses the network.
 Removing it keeps each player's games and statistics.
"""
_CHANGELOG = """\
{package} ({version}) stable; urgency=medium

  * Package version {version} of the game.

 -- {maintainer} <>  {date}
"""
_COPYRIGHT = f"""\
{TITLE} does not yet state a licence for its own code, art and sound.

The package also holds the works of others. Their authors, their licences and
where to get their source are all in
/usr/lib/{PACKAGE}/{notices.FILE_NAME}.

Some are under the GNU Lesser General Public License, version 2.1, which is
also in /usr/share/common-licenses/LGPL-2.1.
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
    for library in root.rglob("*.so*"):
        library.chmod(0o644)
    (root / "usr/bin").mkdir()
    (root / "usr/bin/scorpion").symlink_to(f"../lib/{PACKAGE}/scorpion")
    for place, content in _shared_files().items():
        file = root / "usr/share" / place
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(gzip.compress(content, mtime=0) if file.suffix == ".gz" else content)


def _shared_files() -> dict[str, bytes]:
    """What goes under /usr/share, by its place there."""
    now = datetime.now(UTC)
    changelog = _CHANGELOG.format(
        package=PACKAGE, version=__version__, maintainer=MAINTAINER, date=format_datetime(now)
    )
    template = (_HERE / "scorpion.metainfo.xml").read_text("utf-8")
    metainfo = template.format(id=APPSTREAM_ID, version=__version__, date=now.date())
    return {
        "applications/scorpion.desktop": MENU_ENTRY.read_bytes(),
        "icons/hicolor/256x256/apps/scorpion.png": ICON.read_bytes(),
        f"metainfo/{APPSTREAM_ID}.metainfo.xml": metainfo.encode(),
        "man/man6/scorpion.6.gz": MANUAL.read_bytes(),
        f"doc/{PACKAGE}/copyright": _COPYRIGHT.encode(),
        f"doc/{PACKAGE}/changelog.gz": changelog.encode(),
        f"lintian/overrides/{PACKAGE}": (_HERE / "lintian-overrides").read_bytes(),
    }


def _describe(built: Path, root: Path) -> None:
    control = _CONTROL.format(
        package=PACKAGE,
        version=__version__,
        architecture=subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip(),
        maintainer=MAINTAINER,
        kibibytes=round(measure.megabytes(root) * 1e6 / 1024),
        glibc=measure.glibc_floor(built),
        description=PROJECT["description"].removeprefix("An "),
    )
    sums = [
        f"{hashlib.md5(file.read_bytes()).hexdigest()}  {file.relative_to(root)}\n"
        for file in sorted(measure.files(root))
    ]
    (root / "DEBIAN").mkdir()
    (root / "DEBIAN/control").write_text(control, "utf-8")
    (root / "DEBIAN/md5sums").write_text("".join(sums), "utf-8")
