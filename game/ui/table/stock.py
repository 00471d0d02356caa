"""The panel's tray, where the stock or the reserve lies."""

from collections.abc import Callable, Collection
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.i18n import _, pgettext
from game.i18n.cards import spoken_card
from game.rules import Card, Game, Position
from game.ui.kit.art.faces import ASPECT
from game.ui.kit.canvas import Canvas
from game.ui.kit.keys import Action
from game.ui.kit.prompts import draw_prompt, prompt_width
from game.ui.kit.widgets.base import Look, Picture, Widget
from game.ui.kit.widgets.boxes import cut_top
from game.ui.kit.widgets.buttons import Clickable
from game.ui.table.board import Board
from game.ui.table.layout import POCKETS
from game.ui.table.marks import peephole
from game.ui.table.panel import Readout

FAN, WIDEST_CARD, MOST_SHOWN, CAPTION = 6, 58, 3, 24


def has_tray(game: Game) -> bool:
    """Whether the game began with a stock or a reserve. A set table may have neither."""
    return bool(game.positions[0].stock or game.positions[0].reserve)


def tray(
    board: Board,
    position: Position,
    deal: Callable[[], object] | None,
    suggested: bool = False,
    peek: Collection[Card] = (),
) -> Readout:
    """It tells the board where it lies. With no `deal`, the stock is only to look at."""

    def stock(rect: FRect) -> Widget:
        widget = Stock(rect, board, position.stock, deal, suggested, peek)
        board.tray = widget.card
        return widget

    def reserve(rect: FRect) -> Widget:
        board.tray = rect.copy()
        if rect.h > rect.w * 0.7:
            cut_top(board.tray, CAPTION)
        cards = ", ".join(map(spoken_card, position.reserve))
        return Picture(rect, partial(_draw_pockets, board), _("Reserve"), cards, "reserve")

    return Readout(reserve, 160, 206) if position.variant.has_reserve else Readout(stock, 84, 150)


def _draw_pockets(board: Board, canvas: Canvas, rect: FRect) -> None:
    if board.tray.y > rect.y:
        canvas.text(
            _("Reserve"), (rect.centerx, rect.y + 8), 16, None, "Semibold", "centre", rect.w
        )
    for index in range(POCKETS):
        pocket = FRect([side / canvas.scale for side in board.layout.grid.pocket(index)])
        canvas.box(pocket, None, canvas.theme.line, radius=6, thickness=1.5)


class Stock(Clickable):
    """The stock, as a button.

    Cards fly from `card`, and those in `peek` show, with their columns.
    """

    shortcut = Action.STOCK

    def __init__(
        self,
        rect: FRect,
        board: Board,
        cards: tuple[Card, ...],
        deal: Callable[[], object] | None,
        suggested: bool = False,
        peek: Collection[Card] = (),
    ) -> None:
        self._shown = cards if cards and all(card in peek for card in cards) else ()
        super().__init__(
            rect,
            "stock",
            _("Stock"),
            deal or (lambda: None),
            ", ".join(map(spoken_card, self._shown)),
        )
        self.enabled, self._dealt = bool(cards and deal), not cards
        self.value = self.value if cards else pgettext("the stock has been", "dealt")
        self._board, self.suggested = board, suggested
        width = min(WIDEST_CARD, rect.h / ASPECT)
        self.card = FRect(0, 0, width, width * ASPECT)
        self.card.midleft = rect.x + FAN, rect.centery

    @property
    def state(self) -> int:
        """How many cards have yet to leave it."""
        return sum(not sprite.grown for sprite in self._board.motion.sprites.values())

    def draw(self, canvas: Canvas, look: Look) -> None:
        theme, card, waiting = canvas.theme, self.card, self.state
        if self.suggested:
            canvas.box(self.rect.inflate(10, 8), theme.hover, theme.accent, radius=12, thickness=3)
        if self._shown and waiting:
            self._draw_shown(canvas)
            return
        if not waiting:
            canvas.box(card, None, theme.line, radius=6, thickness=1.5)
        rise = 3 if look.pointer and self.enabled else 0
        for index in range(min(MOST_SHOWN, waiting)):
            back = self._board.deck.small_back(canvas.px(card.w))
            canvas.image(back, (card.centerx + (index - 1) * FAN, card.centery - rise))
        left = card.right + FAN + 6
        middle, room = (left + self.rect.right) / 2, self.rect.right - left + 8
        canvas.text(self.label, (middle, card.centery - 13), 16, None, "Semibold", "centre", room)
        if self.enabled:
            right = min(self.rect.right + 4, middle + prompt_width(canvas, Action.STOCK) / 2)
            draw_prompt(canvas, Action.STOCK, (right, card.centery + 13), theme.dim)
        elif self._dealt:
            at = middle, card.centery + 11
            canvas.text(self.value, at, 16, theme.dim, align="centre", fit=room)

    def _draw_shown(self, canvas: Canvas) -> None:
        area = canvas.to_pixels(self.rect)
        deck = replace(self._board.deck, width=min(self._board.deck.width, area.w - canvas.px(44)))
        strip = min(deck.band, area.h // len(self._shown))
        top = area.centery - strip * len(self._shown) // 2
        for column, card in enumerate(self._shown):
            y, back, margin = top + column * strip, deck.back(), deck.margin
            canvas.blit_part(back, area.x - margin, y - margin, (0, 0, back.width, strip + margin))
            canvas.blit(peephole(deck, card, strip), area.x, y)
            x, middle = (area.x + deck.width) / canvas.scale, (y + strip / 2) / canvas.scale
            canvas.icon("right", (x + 13, middle), 12, canvas.theme.dim)
            canvas.text(str(column + 1), (x + 24, middle), 16, weight="Semibold")
