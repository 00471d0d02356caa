"""The icon files of Windows and macOS."""

import struct
from io import BytesIO

import pygame

from tools import make_icons


def test_icon_files_point_at_pictures_of_the_sizes_they_claim():
    ico, icns = make_icons.ico(), make_icons.icns()
    for index, size in enumerate(make_icons.WINDOWS_SIZES):
        side, length, start = struct.unpack_from("<B7x2I", ico, 6 + 16 * index)
        assert (
            pygame.image.load(BytesIO(ico[start : start + length])).width == size == (side or 256)
        )
    start = 8
    for kind, size in make_icons.MAC_SIZES.items():
        found, length = struct.unpack_from(">4sI", icns, start)
        picture = pygame.image.load(BytesIO(icns[start + 8 : start + length]))
        assert (found, picture.width) == (kind, size)
        start += length
    assert struct.unpack_from(">4sI", icns) == (b"icns", start)
