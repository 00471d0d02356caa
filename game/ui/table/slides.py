"""An explanation as a row of slides: each is one table, a few marked cards and one sentence."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from game.coach import Explanation
from game.coach.knot import Knot
from game.coach.links import Link, Tie, cards_of
from game.coach.stakes import Harm, LostStake
from game.i18n import _, knots
from game.i18n.blame import odds_words, safer_words
from game.i18n.cards import move_words
from game.i18n.coaching import named, sentences
from game.rules import Card, Move, Position

Thread = tuple[Card, Card]


@dataclass(frozen=True, slots=True)
class Slide:
    """Each of the `threads` runs from a card to what it needs, and the `held` are in the way.

    `homes` are marked as needed, with no thread. `earlier` threads and `lit` cards stay in sight
    from the slides before. `losing` and `safer` are moves that are about to be made on `position`.
    """

    position: Position
    sentence: str
    waiting: tuple[Card, ...] = ()
    threads: tuple[Thread, ...] = ()
    held: tuple[Card, ...] = ()
    homes: tuple[Card, ...] = ()
    earlier: tuple[Thread, ...] = ()
    lit: tuple[Card, ...] = ()
    losing: Move | None = None
    safer: Move | None = None

    @property
    def cards(self) -> tuple[Card, ...]:
        ends = (card for thread in (*self.threads, *self.earlier) for card in thread)
        moved = (move.card for move in (self.losing, self.safer) if move and move.card)
        return tuple(
            dict.fromkeys((*self.waiting, *ends, *self.held, *self.homes, *self.lit, *moved))
        )


def slides_of(explanation: Explanation) -> list[Slide]:
    """The whole reason at a glance, then from the losing move on, a link at a time."""
    before, move, position = explanation.before, explanation.move, explanation.position
    knot, stake, reason = explanation.knot, explanation.stake, knots.reason_words(explanation)
    if knot:
        slides = [_whole_knot(position, knot), *_moves(explanation)]
        slides += _stake_steps(position, stake, move) if stake and knot.king else ()
        slides += _knot_steps(position, knot)
    elif stake:
        steps = _stake_steps(position, stake, move)
        if explanation.sequel:
            steps[0] = replace(steps[0], sentence=knots.stock_harm_words(stake))
        slides = [steps[-1], *_moves(explanation), *steps]
    else:
        slides = [Slide(before, reason, losing=move)]
    slides[0] = replace(slides[0], sentence=reason)
    if explanation.safer:
        slides.append(Slide(before, safer_words(explanation), safer=explanation.safer))
    return slides


def details_of(explanation: Explanation) -> list[Slide]:
    """For those who ask: what holds each card that can never move, and the odds."""
    knot, stake = explanation.knot, explanation.stake
    links = knot.links[1:] if knot and knot.king else stake.snags if stake and not knot else ()
    slides = [_link(explanation.position, link, knots.snag_words(link)) for link in links]
    if odds := odds_words(explanation):
        slides.append(
            Slide(explanation.before, odds, losing=explanation.move, safer=explanation.safer)
        )
    return slides


def knot_slides(position: Position, knot: Knot) -> list[Slide]:
    """For a knot that no move tied."""
    return [_whole_knot(position, knot), *_knot_steps(position, knot)]


def _moves(explanation: Explanation) -> Iterator[Slide]:
    """The losing move and its sequel, each on the table from before it."""
    yield _losing_move(explanation)
    position = explanation.after
    for index, move in enumerate(explanation.sequel):
        why = knots.forced_words() if explanation.knot else knots.spoiled_stock_words()
        if move.card is None:
            words = _("Say that the stock is dealt next.")
        else:
            words = _("Say that {move} comes next.").format(move=move_words(move))
        yield Slide(position, sentences("" if index else why, words), losing=move)
        position = position.play(move)


def _losing_move(explanation: Explanation) -> Slide:
    """It points out the home, if any, that the move carried to where it does the harm."""
    before, move, knot, stake = (
        explanation.before,
        explanation.move,
        explanation.knot,
        explanation.stake,
    )
    homes = stake.homes if stake else [link.home for link in knot.links[:1]] if knot else ()
    load = before.pile(move.card)[1:] if move.card else ()
    carried = tuple(card for card in load if card in homes)[:1]
    if move.card is None:
        words = _("Here the stock was dealt: one card onto each of the first three columns.")
    elif not before.columns[move.column] and all(explanation.after.columns):
        words = _("Here the move was {move}, the last empty one.")
    elif carried:
        words = _("Here the move was {move}, and {card} came along in its pile.")
    else:
        words = _("Here the move was {move}.")
    words = words.format(move=move_words(move), card=named(next(iter(carried), None)))
    return Slide(before, words, homes=carried, losing=move)


def _whole_knot(position: Position, knot: Knot) -> Slide:
    words = knots.knot_words(knot)
    if king := knot.king:
        threads = ((king, knot.took_column),) if knot.took_column else ()
        return Slide(position, words, (king,), threads, knot.blockers)
    waiting = tuple(link.card for link in knot.links)
    return Slide(position, words, waiting, _threads(knot.links))


def _knot_steps(position: Position, knot: Knot) -> Iterator[Slide]:
    links = knot.links[:1] if knot.king else knot.links
    for index, link in enumerate(links):
        words, shown = knots.link_words(link), links[:index]
        if not knot.blockers and link is links[-1]:
            words = sentences(words, knots.ring_words(knot))
        yield replace(_link(position, link, words), earlier=_threads(shown), lit=cards_of(shown))
    if knot.blockers:
        king = (knot.king,) if knot.king else ()
        yield Slide(position, knots.blockers_words(knot), king, held=knot.blockers)


def _stake_steps(position: Position, stake: LostStake, move: Move) -> list[Slide]:
    """What the move did, and then why that could never be put right."""
    needs = (move.card,) if stake.harm is Harm.TOOK_COLUMN and move.card else stake.homes
    threads = tuple(zip(stake.victims, needs, strict=True))
    rescuers = stake.rescuers if stake.is_small else ()
    harm = Slide(position, knots.harm_words(stake, move), stake.victims, threads, lit=rescuers)
    return [harm, replace(harm, sentence=knots.no_rescue_words(stake), held=rescuers)]


def _link(position: Position, link: Link, sentence: str) -> Slide:
    return Slide(position, sentence, (link.card,), _threads([link]), link.waits_for)


def _threads(links: Iterable[Link]) -> tuple[Thread, ...]:
    ends = (
        (link.card, link.waits_for[0] if link.tie is Tie.FACE_DOWN else link.home) for link in links
    )
    return tuple((card, end) for card, end in ends if end)
