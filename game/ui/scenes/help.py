"""How to play: the rules in pictures, Wasp, the keys, strategy, and what the solver offers."""

from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.ui.kit.art import paint
from game.ui.kit.canvas import Canvas
from game.ui.kit.keys import BINDINGS
from game.ui.kit.widgets.base import Label, Paragraph, Picture
from game.ui.kit.widgets.boxes import centred, columns, cut_left, cut_right, cut_top, rows
from game.ui.kit.widgets.buttons import Button, draw_key_cap
from game.ui.kit.widgets.cardlets import draw_pile
from game.ui.kit.widgets.inputs import Choice
from game.ui.scenes.frames import Page
from game.ui.shell.app import App
from game.ui.table.marks import ARROW_GOLD


class Topic(NamedTuple):
    title: str
    text: str
    piles: tuple[str, ...] = ()


# fmt: off
PAGES = {
    "Rules": (
        Topic("Build down in suit", "A card goes on the next higher card of its suit, when that "
              "one is at the foot of another column.", ("? 2D *7C", "JH 8C")),
        Topic("Lift any face-up card", "Whatever lies on it comes along, in any order. A face-down "
              "card turns up once it is uncovered.", ("? *9H *2S *QD", "TH")),
        Topic("Kings fill the gaps", "Only a King, with its pile, can go to an empty column. "
              "Nothing goes on an Ace.", ("? 4H *KS *6D", "")),
        Topic("Four runs win", "Build each suit from King to Ace in a column of its own. Once, "
              "when you choose, deal the stock: a card each to columns 1, 2 and 3.",
              ("KH QH JH TH", "KS QS JS TS")),
    ),
    "Wasp": (
        Topic("Any card fills a gap", "In Wasp an empty column takes any face-up card, with "
              "whatever lies on it.", ("? JD *5H *9C", "")),
        Topic("Fewer cards are hidden", "Three columns start with face-down cards, where Scorpion "
              "has four.", ("? ? ? 6S", "3D 8H AC")),
        Topic("Gaps are for digging", "Park a pile in an empty column to uncover the card that you "
              "need.", ("8S *3H *2H", "")),
        Topic("Most shuffles can be won", "The rest is the same as Scorpion: build down in suit, "
              "and make four runs from King to Ace.", ("KC QC JC TC", "KD QD JD TD")),
    ),
    "Strategy": (
        Topic("Turn up hidden cards first", "Every face-down card is one that some other card is "
              "waiting for. Favour moves that reach them."),
        Topic("Keep the stock until it helps", "Its three cards bury the feet of the first three "
              "columns. Use those feet first."),
        Topic("Dig out Kings", "A King on face-down cards needs an empty column. Plan to clear "
              "one, and do not spend it on the wrong King."),
        Topic("Prefer moves that do two jobs", "The best move joins two cards and also uncovers "
              "one that something else can go on."),
        Topic("Look at the foot of the pile", "The pile’s last card becomes the new foot. If it "
              "is an Ace, nothing more will go there."),
        Topic("Undo is a fair way to look ahead", "It is unlimited and never counts against you. "
              "Try a line, see what turns up, and come back."),
    ),
    "Hints": (
        Topic("Hints see everything", "A hint knows the face-down cards and the stock, so "
              "following hints wins whenever the solver finds a win. If it cannot, it guesses, "
              "and says so."),
        Topic("Can I still win?", "Ask at any time. If the game is lost, you learn which move lost "
              "it, and can rewind to just before that."),
        Topic("Review", "Step through any game, see the losing move beside a winning one, watch a "
              "solution, or take over as practice."),
        Topic("Assisted wins", "A hint, a verdict, a rewind or a review marks the game as "
              "assisted. It still counts as a win, but not for best times."),
        Topic("Marks on the table", "Point at a card: arrows mark its home and the card that "
              "goes on it. A bar joins a run, and the panel counts each suit’s 12 joins."),
        Topic("Winnable deals", "Easy, Medium, Hard and daily deals all have a win. With Any "
              "shuffle you take your chances."),
    ),
    "Keys": (),
}
# fmt: on


def _draw_example(canvas: Canvas, rect: FRect, piles: tuple[str, ...]) -> None:
    width = min((rect.w - 14) / 2, rect.h / 2.25)
    area = centred(rect, 2 * width + 14, width * 2.2)
    start, end = (
        draw_pile(canvas, column.topleft, width, names)
        for names, column in zip(piles, columns(area, 2, 14), strict=True)
    )
    if "*" in piles[0]:
        image, corner = paint.arrow(start, end, ARROW_GOLD, canvas.px(3))
        canvas.blit(image, *corner)


def _draw_keys(canvas: Canvas, rect: FRect) -> None:
    bindings = [binding for binding in BINDINGS.values() if binding.does]
    cells = [
        row for half in columns(rect, 2, 20) for row in rows(half, (len(bindings) + 1) // 2, 0)
    ]
    for binding, cell in zip(bindings, cells, strict=False):
        draw_key_cap(canvas, binding.label, cut_left(cell, 62, 14).midright, canvas.theme.accent)
        canvas.text(binding.does, cell.midleft, fit=cell.w)
        if binding.also:
            x = cell.x + canvas.width_of(binding.does, 17) + 10
            canvas.text(f"also {binding.also}", (x, cell.centery), 15, canvas.theme.dim)


class HelpScene(Page):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._page = "Rules"
        self.focus = "Page"

    def _turn_to(self, page: str) -> None:
        self._page = page

    def build(self, canvas: Canvas) -> None:
        header, body = self.frame(canvas, "How to play", 1060, 680)
        self.add(Button(cut_right(header, 190), "Guided first game", self.app.go.tutorial))
        pages = {name: name for name in PAGES}
        self.add(Choice(cut_top(body, 42, 12), "Page", pages, self._page, self._turn_to))
        if not (topics := PAGES[self._page]):
            self.add(Picture(self.sheet(body), _draw_keys))
            return
        cells = [cell for row in rows(body, len(topics) // 2, 12) for cell in columns(row, 2, 12)]
        size = 16 if body.w < 880 else 18
        for topic, cell in zip(topics, cells, strict=True):
            inside = self.sheet(cell)
            if topic.piles:
                picture = cut_left(inside, inside.w * 0.44, 16)
                self.add(Picture(picture, partial(_draw_example, piles=topic.piles)))
            # The same height for each, so that neighbouring titles line up.
            tallest = max(canvas.height_of(each.text, size, inside.w) for each in topics)
            inside = centred(inside, inside.w, 30 + tallest)
            self.add(
                Label(cut_top(inside, 26, 4), topic.title, size + 2, canvas.theme.accent, "Bold")
            )
            self.add(Paragraph(inside, topic.text, size))
