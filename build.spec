"""`pyinstaller build.spec` makes dist/scorpion/, and on macOS an .app beside it."""

import shutil
import sys
from pathlib import Path

sys.path.insert(0, SPECPATH)

from game import TITLE, __version__
from tools.shipping import ROOT, contents, notices

WINDOWS, MACOS = sys.platform == "win32", sys.platform == "darwin"
work = Path(workpath)

found = Analysis(
    [str(ROOT / "game" / "__main__.py")],
    pathex=[str(ROOT)],
    datas=contents.data_files(),
    hiddenimports=contents.modules(),
    excludes=contents.UNUSED_MODULES,
    # As separate files, so that a player can replace this LGPL code with their own.
    module_collection_mode={"pygame": "pyc"},
)
binaries = contents.stripped(contents.needed(found.binaries), work / "stripped")
datas = contents.needed(found.datas)
notice = notices.write(work, [name for name, _, kind in binaries if kind == "BINARY"])
if MACOS:
    datas.append((notice.name, str(notice), "DATA"))
modules = PYZ(found.pure)


def executable(name, console):
    return EXE(
        modules,
        found.scripts,
        name=name,
        console=console,
        exclude_binaries=True,
        upx=False,
        icon=str(ROOT / "assets" / "icon.ico") if WINDOWS else None,
        version=contents.windows_version(name) if WINDOWS else None,
    )


# A windowed program on Windows cannot write to a terminal, so the subcommands get a twin.
# It comes first because the folder takes its settings from the last.
executables = [executable("scorpion-cli", console=True)] if WINDOWS else []
executables.append(executable("scorpion", console=False))
# Of two files with one name the first is kept, and an executable lists some unstripped ones.
folder = COLLECT(binaries, datas, *executables, name="scorpion", upx=False)
shutil.copy(notice, folder.name)

if MACOS:
    BUNDLE(
        folder,
        name=f"{TITLE}.app",
        icon=str(ROOT / "assets" / "icon.icns"),
        bundle_identifier="games.scorpion-solitaire",
        version=__version__,
        info_plist={
            "CFBundleVersion": __version__,
            "LSApplicationCategoryType": "public.app-category.card-games",
            "NSHighResolutionCapable": True,
        },
    )
