"""Makes the Windows installer from the Windows zip, on Debian or Ubuntu with nsis."""

import argparse
import shutil
import subprocess
import tempfile
from pathlib import Path

from pygame import Surface, image, transform

from game import TITLE, __version__
from tools.shipping import ROOT
from tools.shipping.archive import ICON, write_checksum

SCRIPT = Path(__file__).with_suffix(".nsi")

# Twice the wizard's own size, so that it is sharp on a scaled screen.
_BANNER = (328, 628)
_BANNER_COLOUR = "#1c0a0d"


def path_for(archive: Path) -> Path:
    return archive.with_name(f"{archive.stem}-setup.exe")


def pack(archive: Path) -> Path:
    setup = path_for(archive)
    with tempfile.TemporaryDirectory() as folder:
        shutil.unpack_archive(archive, folder)
        make(Path(folder) / "scorpion", setup, __version__)
    write_checksum(setup)
    print(f"{setup}: {setup.stat().st_size / 1e6:.1f} MB")
    return setup


def make(built: Path, setup: Path, version: str, compressor: str = "lzma") -> None:
    with tempfile.TemporaryDirectory() as folder:
        removals, banner = Path(folder) / "removals.nsh", Path(folder) / "banner.bmp"
        removals.write_text("".join(map(_removal, sorted(built.iterdir()))), "utf-8")
        image.save(_banner(), banner)
        names = {
            "TITLE": TITLE,
            "VERSION": version,
            "BUILT": built.absolute(),
            "SETUP": setup.absolute(),
            "ICON": ROOT / "assets" / "icon.ico",
            "BANNER": banner,
            "REMOVALS": removals,
            "COMPRESSOR": compressor,
        }
        defines = [f"-D{name}={value}" for name, value in names.items()]
        subprocess.run(["makensis", "-V2", "-WX", *defines, SCRIPT], check=True)


def _removal(path: Path) -> str:
    """By name, so that the uninstaller spares whatever else the player keeps in that folder."""
    return f'{"RMDir /r" if path.is_dir() else "Delete"} "$INSTDIR\\{path.name}"\n'


def _banner() -> Surface:
    banner = Surface(_BANNER, depth=24)
    banner.fill(_BANNER_COLOUR)
    icon = transform.smoothscale(image.load(ICON), (banner.width * 3 // 4,) * 2)
    banner.blit(icon, icon.get_rect(center=(banner.width // 2, banner.height // 3)))
    return banner


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m tools.shipping.installer", description=__doc__)
    parser.add_argument("zip", type=Path)
    pack(parser.parse_args().zip)
