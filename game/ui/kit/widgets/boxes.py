"""Cutting rectangles up, which is all the layout that the scenes need."""

from pygame import FRect


def centred(area: FRect, width: float, height: float, margin: float = 0) -> FRect:
    rect = FRect(0, 0, min(width, area.w - 2 * margin), min(height, area.h - 2 * margin))
    rect.center = area.center
    return rect


def cut_top(area: FRect, height: float, gap: float = 0) -> FRect:
    """Take a piece off `area`, which shrinks by the piece and the gap."""
    piece = FRect(area.x, area.y, area.w, height)
    area.update(area.x, piece.bottom + gap, area.w, area.h - height - gap)
    return piece


def cut_bottom(area: FRect, height: float, gap: float = 0) -> FRect:
    piece = FRect(area.x, area.bottom - height, area.w, height)
    area.h -= height + gap
    return piece


def cut_left(area: FRect, width: float, gap: float = 0) -> FRect:
    piece = FRect(area.x, area.y, width, area.h)
    area.update(piece.right + gap, area.y, area.w - width - gap, area.h)
    return piece


def cut_right(area: FRect, width: float, gap: float = 0) -> FRect:
    piece = FRect(area.right - width, area.y, width, area.h)
    area.w -= width + gap
    return piece


def columns(area: FRect, count: int, gap: float = 8) -> list[FRect]:
    width = (area.w - gap * (count - 1)) / count
    return [FRect(area.x + index * (width + gap), area.y, width, area.h) for index in range(count)]


def rows(area: FRect, count: int, gap: float = 8) -> list[FRect]:
    height = (area.h - gap * (count - 1)) / count
    return [FRect(area.x, area.y + n * (height + gap), area.w, height) for n in range(count)]


def grid(area: FRect, down: int, across: int, row_gap: float, column_gap: float) -> list[FRect]:
    """Equal cells, row by row."""
    return [cell for row in rows(area, down, row_gap) for cell in columns(row, across, column_gap)]
