"""How to play: the rules in pictures, Wasp, the keys, strategy, and what the solver offers."""

from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.text import N_, _
from game.ui import routes
from game.ui.kit.art import paint
from game.ui.kit.canvas import Canvas
from game.ui.kit.frames import Page
from game.ui.kit.host import Host
from game.ui.kit.keys import BINDINGS, Action
from game.ui.kit.prompts import draw_prompt, prompt_words
from game.ui.kit.widgets.base import Heading, Paragraph, Picture
from game.ui.kit.widgets.boxes import centred, columns, cut_left, cut_right, cut_top, rows
from game.ui.kit.widgets.buttons import Button
from game.ui.kit.widgets.inputs import Choice
from game.ui.table.cardlets import draw_pile
from game.ui.table.marks import ARROW_GOLD


class Topic(NamedTuple):
    title: str
    text: str
    piles: tuple[str, ...] = ()


PAGE_TITLES = {
    "rules": N_("Rules"),
    "wasp": N_("Wasp"),
    "strategy": N_("Strategy"),
    "hints": N_("Hints"),
    "keys": N_("Keys"),
}
PAGES = {
    "rules": (
        Topic(
            N_("Build down in suit"),
            N_(
                "A card goes on the next higher card of its suit, when that "
                "one is at the foot of another column."
            ),
            ("? 2D *7C", "JH 8C"),
        ),
        Topic(
            N_("Lift any face-up card"),
            N_(
                "Whatever lies on it comes along, in any order. A face-down "
                "card turns up once it is uncovered."
            ),
            ("? *9H *2S *QD", "TH"),
        ),
        Topic(
            N_("Kings fill the gaps"),
            N_("Only a King, with its pile, can go to an empty column. Nothing goes on an Ace."),
            ("? 4H *KS *6D", ""),
        ),
        Topic(
            N_("Four runs win"),
            N_(
                "Build each suit from King to Ace in a column of its own. Once, "
                "when you choose, deal the stock: a card each to columns 1, 2 and 3."
            ),
            ("KH QH JH TH", "KS QS JS TS"),
        ),
    ),
    "wasp": (
        Topic(
            N_("Any card fills a gap"),
            N_("In Wasp an empty column takes any face-up card, with whatever lies on it."),
            ("? JD *5H *9C", ""),
        ),
        Topic(
            N_("Fewer cards are hidden"),
            N_("Three columns start with face-down cards, where Scorpion has four."),
            ("? ? ? 6S", "3D 8H AC"),
        ),
        Topic(
            N_("Gaps are for digging"),
            N_("Park a pile in an empty column to uncover the card that you need."),
            ("8S *3H *2H", ""),
        ),
        Topic(
            N_("Most shuffles can be won"),
            N_(
                "The rest is the same as Scorpion: build down in suit, "
                "and make four runs from King to Ace."
            ),
            ("KC QC JC TC", "KD QD JD TD"),
        ),
    ),
    "strategy": (
        Topic(
            N_("Turn up hidden cards first"),
            N_(
                "Every face-down card is one that some other card is "
                "waiting for. Favour moves that reach them."
            ),
        ),
        Topic(
            N_("Keep the stock until it helps"),
            N_("Its three cards bury the feet of the first three columns. Use those feet first."),
        ),
        Topic(
            N_("Dig out Kings"),
            N_(
                "A King on face-down cards needs an empty column. Plan to clear "
                "one, and do not spend it on the wrong King."
            ),
        ),
        Topic(
            N_("Prefer moves that do two jobs"),
            N_(
                "The best move joins two cards and also uncovers one that something else can go on."
            ),
        ),
        Topic(
            N_("Look at the foot of the pile"),
            N_(
                "The pile’s last card becomes the new foot. If it "
                "is an Ace, nothing more will go there."
            ),
        ),
        Topic(
            N_("Undo is a fair way to look ahead"),
            N_(
                "It is unlimited and never counts against you. "
                "Try a line, see what turns up, and come back."
            ),
        ),
    ),
    "hints": (
        Topic(
            N_("Hints see everything"),
            N_(
                "A hint knows the face-down cards and the stock, so "
                "following hints wins whenever the solver finds a win. If it cannot, it guesses, "
                "and says so."
            ),
        ),
        Topic(
            N_("Can I still win?"),
            N_(
                "Ask at any time. If the game is lost, you learn which move lost "
                "it, and can rewind to just before that."
            ),
        ),
        Topic(
            N_("Review"),
            N_(
                "Step through any game, see the losing move beside a winning one, watch a "
                "solution, or take over as practice."
            ),
        ),
        Topic(
            N_("Assisted wins"),
            N_(
                "A hint, a verdict, a rewind or a review marks the game as "
                "assisted. It still counts as a win, but not for best times."
            ),
        ),
        Topic(
            N_("Marks on the table"),
            N_(
                "Point at a card: arrows mark its home and the card that "
                "goes on it. A bar joins a run, and the panel counts each suit’s 12 joins."
            ),
        ),
        Topic(
            N_("Winnable deals"),
            N_(
                "Easy, Medium, Hard and daily deals all have a win. With Any "
                "shuffle you take your chances."
            ),
        ),
    ),
    "keys": (),
}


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


def _draw_key(canvas: Canvas, cell: FRect, action: Action) -> None:
    cell, binding = cell.copy(), BINDINGS[action]
    draw_prompt(canvas, action, cut_left(cell, 72, 12).midright, canvas.theme.accent)
    does = _("{does} (also {keys})") if binding.also else "{does}"
    canvas.label(does.format(does=_(binding.does), keys=binding.also), cell)


class HelpScene(Page):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._page = "rules"
        self.focus = "page"

    def _turn_to(self, page: str) -> None:
        self._page = page

    def navigate(self, action: Action) -> None:
        if action is not Action.HELP:
            super().navigate(action)

    def _list_keys(self, area: FRect) -> None:
        actions = [action for action, binding in BINDINGS.items() if binding.does]
        count = (len(actions) + 1) // 2
        cells = [row for half in columns(area, 2, 20) for row in rows(half, count, 0)]
        for action, cell in zip(actions, cells, strict=False):
            draw = partial(_draw_key, action=action)
            self.add(Picture(cell, draw, _(BINDINGS[action].does), prompt_words(action)))

    def build(self, canvas: Canvas) -> None:
        header, body = self.frame(canvas, _("How to play"), 1060, 680)
        self.add(
            Button(
                cut_right(header, 190),
                "learn",
                _("Guided first game"),
                self.going(routes.Tutorial()),
            )
        )
        pages = {page: _(title) for page, title in PAGE_TITLES.items()}
        self.add(Choice(cut_top(body, 42, 12), "page", _("Page"), pages, self._page, self._turn_to))
        if not (topics := PAGES[self._page]):
            self._list_keys(self.sheet(body))
            return
        cells = [cell for row in rows(body, len(topics) // 2, 12) for cell in columns(row, 2, 12)]
        size = 16 if body.w < 880 else 18
        for topic, cell in zip(topics, cells, strict=True):
            inside = self.sheet(cell)
            if topic.piles:
                picture = cut_left(inside, inside.w * 0.44, 16)
                self.add(Picture(picture, partial(_draw_example, piles=topic.piles)))
            # The same height for each, so that neighbouring titles line up.
            tallest = max(canvas.height_of(_(each.text), size, inside.w) for each in topics)
            inside = centred(inside, inside.w, 30 + tallest)
            self.add(
                Heading(
                    cut_top(inside, 26, 4), _(topic.title), size + 2, canvas.theme.accent, "Bold"
                )
            )
            self.add(Paragraph(inside, _(topic.text), size))
