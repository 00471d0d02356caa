"""Write the icon files in assets/ from the emblem: python -m tools.make_icons

Both containers hold plain PNG pictures, each drawn at its own size.
"""

import struct
from io import BytesIO
from pathlib import Path

import pygame

from game.paths import asset
from game.ui.kit.art.emblem import app_icon

WINDOWS_SIZES = (16, 24, 32, 48, 64, 128, 256)
MAC_SIZES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512}


def png(size: int) -> bytes:
    file = BytesIO()
    pygame.image.save(app_icon(size), file, "icon.png")
    return file.getvalue()


def ico() -> bytes:
    directory = struct.pack("<3H", 0, 1, len(WINDOWS_SIZES))
    start = len(directory) + 16 * len(WINDOWS_SIZES)
    pictures = b""
    for size in WINDOWS_SIZES:
        picture = png(size)
        side = size % 256  # One byte, in which 0 means 256.
        offset = start + len(pictures)
        directory += struct.pack("<4B2H2I", side, side, 0, 0, 1, 32, len(picture), offset)
        pictures += picture
    return directory + pictures


def icns() -> bytes:
    def chunk(kind: bytes, content: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(content)) + content

    return chunk(b"icns", b"".join(chunk(kind, png(size)) for kind, size in MAC_SIZES.items()))


def write_icons(folder: Path) -> None:
    for name, content in (("icon.png", png(256)), ("icon.ico", ico()), ("icon.icns", icns())):
        (folder / name).write_bytes(content)


if __name__ == "__main__":
    write_icons(asset(""))
