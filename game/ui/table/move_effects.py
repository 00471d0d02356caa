"""The lights, sparks and sounds that follow a scoring move or bad luck."""

from collections.abc import Iterator
from functools import partial

from pygame import Rect, Surface
from pygame.math import lerp

from game.i18n import _
from game.i18n.cards import suit_name
from game.i18n.formats import number_words
from game.rules import Card
from game.rules.cards import SUITS
from game.rules.score import MULTIPLIERS, Award, AwardKind, Scoring
from game.ui.kit.art import paint
from game.ui.kit.art.icons import icon
from game.ui.kit.art.points import Point
from game.ui.kit.canvas import Canvas
from game.ui.kit.easing import ease_out
from game.ui.kit.host import Host
from game.ui.kit.sounds import SoundName
from game.ui.table import flights
from game.ui.table.board import Board
from game.ui.table.effects import spark_art
from game.ui.table.flights import Flight
from game.ui.table.lights import (
    WHITE,
    beam,
    border,
    chip,
    halo,
    heat,
    lettering,
    opacity,
    pop,
    stamp,
    stepped,
    swell,
)

# How long a moved card takes to arrive, and the beat between the awards of one move.
LANDING, BEAT, HURRY = 0.14, 0.16, 0.3
# However fast the moves come, the table lights up no more often than this.
LIGHT_GAP = 0.36
TOP_CHAIN, TOP_PITCH = len(MULTIPLIERS), 9
_SIZES = {AwardKind.HOME: 28, AwardKind.TURN: 30, AwardKind.COLUMN: 34, AwardKind.SUIT: 44}
# How much larger the points are with each link of a chain.
_GROWTH = 2.5
_SOUNDS: dict[AwardKind, SoundName] = {
    AwardKind.TURN: "reveal",
    AwardKind.COLUMN: "column",
    AwardKind.SUIT: "suit",
}


class MoveEffects:
    """The effects of moves. Call each once the board shows its move.

    Reduced motion leaves the sounds, and a fade.
    """

    def __init__(self, board: Board, host: Host) -> None:
        self._board, self._host, self._sound = board, host, host.sounds.play
        self._meter, self._effects, self._lit_at = board.meter, board.effects, -LIGHT_GAP
        self._flights: list[Flight] = []

    def art_ahead(self, canvas: Canvas, chain: int) -> Iterator[object]:
        """What the last move shows, and what the next will if it makes this chain or a new one."""
        if self._board.still:
            return
        for flight in self._flights:
            yield from flight.art_ahead(canvas)
        chains = {min(each, TOP_CHAIN) for each in (chain - 1, chain, 1) if each}
        for links in chains:
            yield spark_art(canvas, "star", heat(links))
            for size in _SIZES.values():
                yield flights.trail(canvas, size + links * _GROWTH, links)
        yield from (spark_art(canvas, suit, heat(2)) for suit in SUITS)
        yield self._ring(canvas)
        if not canvas.thin:
            yield from map(self._halo, {*chains, 2})
            yield self._shaft()

    def _halo(self, chain: int) -> Surface:
        deck, blur = self._board.deck, self._blur(chain)
        return halo((deck.width + blur, deck.height), deck.corner * 2, blur, heat(chain))

    def _blur(self, chain: int) -> int:
        return round(self._board.deck.width * (0.08 + 0.04 * chain))

    def _shaft(self) -> Surface:
        grid = self._board.layout.grid
        return beam((round(grid.width * 1.4), min(grid.bottom, grid.height * 3)), heat(1))

    def _ring(self, canvas: Canvas) -> Surface:
        deck = self._board.deck
        return paint.box(deck.size, deck.corner * 2, None, WHITE, canvas.px(3))

    def scored(self, scoring: Scoring) -> None:
        if not scoring.awards:
            return
        if scoring.chain > 1 and self._meter.place:
            self._sound("chain", min(TOP_PITCH, 2 * (scoring.chain - 2)))
        if self._board.still:
            self._score_without_motion(scoring)
            return
        # A quick player hurries the last move's points on their way, or they would pile up.
        self._effects.advance(HURRY)
        self._flights = []
        self._board.sparks.hasten(HURRY)
        lit = self._host.time - self._lit_at >= LIGHT_GAP
        self._lit_at = self._host.time if lit else self._lit_at
        self._meter.chain_kick = float(scoring.chain > 1)
        # With the score hidden there is no chain to see, and the table stays quiet.
        chain = min(scoring.chain, TOP_CHAIN) if self._meter.place else 0
        for index, award in enumerate(scoring.awards):
            wait = LANDING + index * BEAT
            if award.kind in _SOUNDS:
                self._effects.later(wait, partial(self._sound, _SOUNDS[award.kind]))
            if chain or award.kind is not AwardKind.HOME:
                self._celebrate(award, chain, wait, lit)
            if self._meter.place:
                self._send(award, scoring, wait, self._meter.place, index)

    def _score_without_motion(self, scoring: Scoring) -> None:
        greatest = scoring.awards[-1]
        if greatest.kind in _SOUNDS:
            self._sound(_SOUNDS[greatest.kind])
        words, at = f"+{number_words(scoring.points)}", self._source(greatest)

        def draw(canvas: Canvas, progress: float) -> None:
            image = lettering(words, canvas.px(30), heat(scoring.chain))
            canvas.image(image, at, opacity(min(progress, 1 - progress) * 5))

        if self._meter.place and self._board.motion.speed:
            self._effects.add(draw, 1.0, LANDING)

    def _celebrate(self, award: Award, chain: int, wait: float, lit: bool) -> None:
        board, colour, card = self._board, heat(chain), award.card
        layout, at = board.layout, self._source(award)
        if card is None:
            board.sparks.burst(at, 14, 260, "star", colour, wait)
            if lit:
                self._beam(award.column, wait)
        elif award.kind is AwardKind.SUIT:
            self._run_down(award.column, wait)
        elif award.kind is AwardKind.TURN:
            board.sparks.burst(at, 8, 260, card.suit, heat(2), wait)
            self._ripple(layout.rect(card), wait)
        else:
            board.sparks.burst(at, 3 * chain, 120 + 40 * chain, "spark", colour, wait)
            if lit:
                pile = layout.rect(card).union(layout.foot_rect(award.column))
                self._glow(pile.move(0, -layout.index_rect(card).h).union(pile), chain, wait)

    def _source(self, award: Award) -> Point:
        """Where an award pops up, keeping off the indexes where it can."""
        layout, card = self._board.layout, award.card
        rect = layout.foot_rect(award.column)
        x, y = float(rect.centerx), rect.y + rect.h * 0.55
        if card and award.kind is AwardKind.HOME and len(layout.position.pile(card)) > 2:
            x, y = layout.rect(card).midright
        elif award.kind is AwardKind.SUIT:
            y = layout.column_rect(award.column).centery
        return self._board.to_points((x, y))

    def _send(self, award: Award, scoring: Scoring, wait: float, to: Point, index: int) -> None:
        caption, chain = "", min(scoring.chain, TOP_CHAIN)
        if award.card is None:
            caption = _("Column freed")
        elif award.kind is AwardKind.SUIT:
            caption = suit_name(award.card.suit)
        size = _SIZES[award.kind] + chain * _GROWTH
        flight = Flight(
            award.points, scoring.multiplier, chain, caption, size, self._source(award), to
        )
        self._flights.append(flight)
        self._meter.launch(award.points)
        self._effects.add(flight.draw, flights.SECONDS, wait)

        def land() -> None:
            if self._meter.land(award.points, min(1.0, 0.45 + award.points / 700)):
                self._beat_the_best(to)
            self._board.sparks.burst(to, chain, 320, "spark", heat(chain))
            self._sound("points", min(TOP_PITCH, 2 * (chain - 1) + index))

        self._effects.later(wait + flights.SECONDS, land)

    def _beat_the_best(self, score: Point) -> None:
        words, at = _("New best!"), (score[0], score[1] + 44)
        self._sound("trophy")
        self._board.sparks.burst(score, 16, 340, "star", heat(1))

        def draw(canvas: Canvas, progress: float) -> None:
            image = chip(words, canvas.px(20), heat(1))
            stamp(canvas, image, at, pop(progress * 8), -4, (1 - progress) * 6)

        self._effects.add(draw, 1.8)

    def _glow(self, rect: Rect, chain: int, wait: float) -> None:
        """Light from under a pile, wider and hotter along a chain."""
        blur = self._blur(chain)
        area, edge = rect.inflate(3 * blur, 3 * blur), 2 * blur + self._board.deck.corner

        def draw(canvas: Canvas, progress: float) -> None:
            if strength := stepped(swell(progress) * min(1, 0.45 + 0.18 * chain)):
                border(canvas, self._halo(chain), area, edge, strength)

        self._effects.add(draw, 0.7 + 0.06 * chain, wait, under_cards=True)

    def _ripple(self, card: Rect, wait: float) -> None:
        deck = self._board.deck

        def draw(canvas: Canvas, progress: float) -> None:
            grown, edge = round(ease_out(progress) * card.w * 0.4), deck.corner * 2
            image = self._ring(canvas)
            border(canvas, image, card.inflate(grown, grown), edge, opacity(1 - progress))

        self._effects.add(draw, 0.5, wait)

    def _beam(self, column: int, wait: float) -> None:
        grid = self._board.layout.grid

        def draw(canvas: Canvas, progress: float) -> None:
            if strength := stepped(swell(progress, 0.2)):
                image = self._shaft()
                x = grid.xs[column] + (grid.width - image.width) // 2
                canvas.blit(image, x, self._board.top, strength)

        self._effects.add(draw, 1.1, wait, under_cards=True)

    def _run_down(self, column: int, wait: float) -> None:
        """A wave runs down a finished suit, throwing off its sign."""
        board = self._board
        self._glow(board.layout.column_rect(column), 2, wait)
        for row, card in enumerate(board.layout.position.columns[column]):
            at, when = board.to_points(board.layout.index_rect(card).center), wait + row * 0.035
            board.sparks.burst(at, 4, 420, card.suit, heat(2), when)
            self._effects.later(when, partial(board.motion.nudge, (card,), 6, 0))

    def unlucky(self, card: Card | None) -> None:
        """A die tumbles up from the card: nobody is to blame."""
        self._sound("luck")
        x, y = self._board.point_on(card)

        def draw(canvas: Canvas, progress: float) -> None:
            side = canvas.px(58)
            die = paint.box((side, side), side // 2, canvas.theme.panel, WHITE, canvas.px(2)).copy()
            face = icon("luck", canvas.px(38), WHITE)
            die.blit(face, face.get_rect(center=die.get_rect().center))
            at = x, max(34, y - 26 * ease_out(progress))
            stamp(
                canvas,
                die,
                at,
                pop(progress * 4),
                lerp(200, 0, ease_out(progress * 2)),
                (1 - progress) * 4,
            )

        if not self._board.still:
            self._effects.add(draw, 1.1, LANDING)
