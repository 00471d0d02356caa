"""An explanation as a row of slides: each is one table, a few marked cards and one sentence."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.coach import Explanation
from game.coach.damage import Damage, Harm
from game.coach.knot import SMALL_KNOT, Knot
from game.coach.links import Link, Tie, cards_of
from game.i18n import blame, knots
from game.i18n.coaching import sentences
from game.rules import Card, Move, Position

Thread = tuple[Card, Card]

# A proof of damage with more links than this is cut short, and the rest is left to the details.
_SHORT_PROOF = 3


class Slide(NamedTuple):
    """One step of an explanation: a table, a sentence, and the cards to mark.

    Each of the `threads` runs from a card to what it needs, and the `held` are in the way. `homes`
    are marked as needed, with no thread. `earlier` threads and `lit` cards stay in sight from the
    slides before. `losing` and `safer` are moves that are about to be made on `position`.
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
        marked = (*self.waiting, *ends, *self.held, *self.homes, *self.lit, *moved)
        return tuple(dict.fromkeys(marked))


def slides_of(explanation: Explanation) -> list[Slide]:
    """The whole reason at a glance, then from the losing move on, a link at a time."""
    before, move, position = explanation.before, explanation.move, explanation.position
    knot, damage, reason = explanation.knot, explanation.damage, knots.reason_words(explanation)
    if knot:
        slides = [_whole_knot(position, knot), *_moves(explanation)]
        slides += [_harm(explanation, damage)] if damage and knot.king else ()
        slides += _knot_steps(position, knot)
    elif damage:
        harm = _harm(explanation, damage)
        slides = [harm._replace(held=harm.lit), *_moves(explanation), *_damage_steps(harm, damage)]
    else:
        slides = [Slide(before, reason, losing=move)]
    slides[0] = slides[0]._replace(sentence=reason)
    if explanation.safer:
        words = sentences(blame.safer_words(explanation), blame.benefit_words(explanation))
        slides.append(Slide(before, words, safer=explanation.safer))
    return slides


def details_of(explanation: Explanation) -> list[Slide]:
    """For those who ask: the odds, then every further link that holds the cards for good."""
    slides, reason = [], explanation.knot or explanation.damage
    if odds := blame.odds_words(explanation):
        before, move, safer = explanation.before, explanation.move, explanation.safer
        slides.append(Slide(before, odds, losing=move, safer=safer))
    links = reason.proof if reason else ()
    return slides + [_link(explanation.position, link, knots.snag_words(link)) for link in links]


def knot_slides(position: Position, knot: Knot) -> list[Slide]:
    """For a knot that no move tied."""
    return [_whole_knot(position, knot), *_knot_steps(position, knot)]


def _moves(explanation: Explanation) -> Iterator[Slide]:
    """The losing move and its sequel, each on the table from before it."""
    before, move = explanation.before, explanation.move
    knot, damage = explanation.knot, explanation.damage
    homes = damage.homes if damage else [knot.links[0].home] if knot else ()
    load = before.pile(move.card)[1:] if move.card else ()
    carried = next((card for card in load if card in homes), None)
    words = sentences(
        blame.played_words(before, move, carried), blame.sight_words(explanation.blame)
    )
    yield Slide(before, words, homes=(carried,) if carried else (), losing=move)
    position, why = explanation.after, knots.forced_words() if knot else knots.spoiled_stock_words()
    for move in explanation.sequel:
        yield Slide(position, sentences(why, blame.supposed_words(move)), losing=move)
        position, why = position.play(move), ""


def _whole_knot(position: Position, knot: Knot) -> Slide:
    words = knots.knot_words(knot)
    if knot.king:
        return Slide(position, words, (knot.king,), held=knot.blockers)
    return Slide(position, words, tuple(link.card for link in knot.links), _threads(knot.links))


def _knot_steps(position: Position, knot: Knot) -> Iterator[Slide]:
    if knot.king:
        yield _blocked(position, knot.king, knot.blockers)
        plain = (link for link in knot.links[1:] if position.is_face_up(link.card))
        examples = sorted(
            plain, key=lambda link: (len(link.waits_for), link.card != knot.took_column)
        )
        yield from (_link(position, link, knots.example_words(link)) for link in examples[:1])
        return
    for index, link in enumerate(knot.links):
        shown, is_last = knot.links[:index], link is knot.links[-1] and not knot.blockers
        slide = _link(position, link, knots.link_words(link), knots.ring_words(knot) * is_last)
        yield slide._replace(earlier=_threads(shown), lit=cards_of(shown))
    if knot.blockers:
        yield Slide(position, knots.blockers_words(), held=knot.blockers)


def _blocked(position: Position, king: Card, blockers: tuple[Card, ...]) -> Slide:
    need = knots.link_words(Link(Tie.NO_COLUMN, king))
    words = sentences(need, _face_down(position, king), knots.blockers_words())
    return Slide(position, words, (king,), held=blockers)


def _harm(explanation: Explanation, damage: Damage) -> Slide:
    """What the move did."""
    position, move, victims = explanation.position, explanation.move, damage.victims
    hidden = _face_down(position, victims[0])
    if damage.harm is Harm.TOOK_COLUMN:
        words = sentences(knots.no_rescue_words(damage), hidden)
        return Slide(position, words, victims, lit=position.columns[move.column][:1])
    words = knots.harm_words(damage, move)
    if explanation.sequel:
        words = sentences(knots.stock_harm_words(damage), knots.any_order_words())
    threads = tuple(zip(victims, damage.homes, strict=True))
    rescuers = damage.rescuers if damage.is_small else ()
    return Slide(position, sentences(words, hidden), victims, threads, lit=rescuers)


def _damage_steps(harm: Slide, damage: Damage) -> Iterator[Slide]:
    """The harm, and then why it could never be put right."""
    yield harm
    links = damage.proof
    if len(links) > _SHORT_PROOF:
        links = tuple(link for link in links if link.card in damage.rescuers)
    explained = {link.card for link in links}
    if damage.rescuers and not (
        len(links) <= _SHORT_PROOF and explained.issuperset(damage.rescuers)
    ):
        yield harm._replace(sentence=knots.no_rescue_words(damage), held=harm.lit)
        return
    for link in links:
        if link.tie is Tie.NO_COLUMN and damage.blockers:
            slide = _blocked(harm.position, link.card, damage.blockers)
        else:
            slide = _link(harm.position, link, knots.snag_words(link, waiting=damage.victims))
        end = knots.stuck_words(damage.victims[0]) * (link is links[-1])
        yield slide._replace(sentence=sentences(slide.sentence, end))


def _link(position: Position, link: Link, words: str, ending: str = "") -> Slide:
    hidden = _face_down(position, link.card) * (link.tie is not Tie.FACE_DOWN)
    held = link.waits_for if len(link.cards) <= SMALL_KNOT else ()
    return Slide(position, sentences(hidden, words, ending), (link.card,), _threads([link]), held)


def _face_down(position: Position, card: Card) -> str:
    return "" if position.is_face_up(card) else knots.face_down_words(card)


def _threads(links: Iterable[Link]) -> tuple[Thread, ...]:
    ends = (
        (link.card, link.waits_for[0] if link.tie is Tie.FACE_DOWN else link.home) for link in links
    )
    return tuple((card, end) for card, end in ends if end)
