"""Proves each claim of an explanation by the rules, with none of the coach's own reasoning."""

import re
from collections.abc import Collection
from random import Random

from game.coach import Blame, Explanation
from game.coach.choices import choices
from game.coach.damage import Harm
from game.coach.forced import MOST_FORCED_MOVES
from game.coach.knot import SMALL_KNOT, find_knot
from game.coach.links import Tie
from game.i18n.cards import card_label
from game.i18n.knots import reason_words
from game.rules import STOCK, Game, Move, Variant
from game.rules.cards import KING, PACK
from game.solver import Verdict, review, solve
from game.ui.table.slides import details_of, slides_of

_PLAYOUTS = _OTHER_TABLES = 3
_BY_LABEL = {card_label(card): card for card in PACK}
_LABEL = re.compile("|".join(_BY_LABEL))
# How often a careless player deals the stock while there are other moves.
_DEALS_EARLY = 0.05


def careless_loss(variant: Variant, number: int) -> Game | None:
    """A game of random moves on this deal, up to its losing move. None if it has no such move."""
    game, rng = Game.start(variant, number), Random(number)
    if solve(game.position, 1).verdict is not Verdict.WINNABLE:
        return None
    while moves := choices(game.position):
        if rng.random() > _DEALS_EARLY:
            moves = [move for move in moves if move != STOCK] or moves
        game = game.play(rng.choice(moves))
    lost_at = None if game.position.won else review(game).lost_at
    return game.at(lost_at).play() if lost_at else None


def check(explanation: Explanation, barred: Collection[Move] = ()) -> None:
    """Raises AssertionError at the first claim that is false."""
    before, move, knot, damage = (
        explanation.before,
        explanation.move,
        explanation.knot,
        explanation.damage,
    )
    if knot:
        _check_knot(explanation.position, knot)
        if knot.took_column:
            last = (move, *explanation.sequel)[-1]
            assert explanation.position.columns[last.column][0] == knot.took_column == last.card
    if damage:
        _check_damage(explanation)
    if knot and explanation.sequel:
        _check_forced(explanation.after, MOST_FORCED_MOVES)
    if explanation.blame is Blame.BLUNDER:
        _check_visible(explanation)
    if safer := explanation.safer:
        assert safer != move and safer not in barred
        assert _wins(before.play(safer)), "the safer move loses"
        if line := explanation.to_a_column:
            end = Game.set_out(before, (safer, *line)).position
            assert not all(end.columns) and _wins(end)
        if explanation.too_soon:
            later = before.play(safer)
            assert any(_wins(later.play(m)) for m in later.legal_moves() if m.card == move.card)
    _check_slides(explanation)


def could_move(position, frozen=()):
    """Every card that might ever move, if no move got in another's way and the `frozen` stayed."""
    moved = set()
    cards = [card for cards in (*position.columns, position.reserve) for card in cards]
    while more := {c for c in cards if c not in (*moved, *frozen) and _is_free(position, c, moved)}:
        moved |= more
    return moved


def _is_free(position, card, moved):
    if not moved.issuperset(_lids(position, card)):
        return False
    if card.rank == KING or position.variant.any_card_fills_gap:
        columns = zip(position.columns, position.hidden, strict=True)
        if any(moved.issuperset(cards[: down + 1]) for cards, down in columns):
            return True
    home = card.home
    if home is None or home in position.reserve:
        return home in moved
    if not moved.issuperset((*_lids(position, home), *position.pile(home)[1:2])):
        return False
    return home not in position.pile(card) or any(map(moved.__contains__, _between(position, card)))


def _lids(position, card):
    """The cards that must each move before this one turns up."""
    if not (place := position.locate(card)):
        return ()
    column, row = place
    return position.columns[column][row + 1 : position.hidden[column] + 1]


def _between(position, card, home=None):
    """The cards that could take a home out of this card's pile."""
    pile = position.pile(card)
    reach = pile[1 : pile.index(home or card.home) + 1]
    return {each for each in reach if not position.is_joined(*position.locate(each))}


def _never_move(position, cards):
    assert not could_move(position).intersection(cards), "a card that can never move might"
    for seed in range(_PLAYOUTS):
        rng, table = Random(seed), position
        while moves := choices(table):
            assert not {move.card for move in table.legal_moves()}.intersection(cards)
            table = table.play(rng.choice(moves))


def _check_link(position, link):
    card, home, others = link.card, link.card.home, set(link.waits_for)
    assert card in position.reserve or not position.is_joined(*position.locate(card))
    match link.tie:
        case Tie.COVERED:
            assert position.is_face_up(home) and position.pile(home)[1:2] == link.waits_for
        case Tie.CARRIES:
            assert position.is_face_up(card) and others == _between(position, card)
        case Tie.BURIED:
            assert others and others <= set(_lids(position, home))
        case Tie.UNSEEN:
            assert others.intersection(_lids(position, home))
        case Tie.FACE_DOWN:
            assert others and others <= set(_lids(position, card))
        case Tie.RESERVE:
            assert others == {home} and home in position.reserve
        case Tie.NO_COLUMN:
            assert card.rank == KING and card not in position.stock


def _check_proof(position, links, blockers):
    for link in links:
        _check_link(position, link)
    if held := {card for link in links for card in (link.card, *link.waits_for)}.union(blockers):
        _never_move(position, held)
    if blockers:
        columns = zip(blockers, position.columns, position.hidden, strict=True)
        assert all(card in cards[: down + 1] for card, cards, down in columns)


def _check_knot(position, knot):
    for link in knot.links:
        _check_link(position, link)
    held = {card for link in knot.links for card in (link.card, *link.waits_for)}
    _never_move(position, held)
    _check_proof(position, knot.proof, knot.blockers)
    if knot.king:
        assert knot.blockers and all(cards[0] != knot.king for cards in position.columns)
    else:
        assert held == {link.card for link in knot.links} and len(knot.cards) <= SMALL_KNOT


def _check_damage(explanation):
    before, move, damage = explanation.before, explanation.move, explanation.damage
    position, card = explanation.position, damage.victims[0]
    if explanation.sequel:
        assert explanation.sequel == (STOCK,)
        assert explanation.after.columns[:3] != before.columns[:3], "the stock falls as before"
        before = explanation.after
    _check_proof(position, damage.proof, damage.blockers)
    match damage.harm:
        case Harm.CARRIED:
            assert card.home not in before.pile(card), "the move did not put it there"
            assert set(damage.rescuers) == _between(position, card)
            _never_move(position, (card, *damage.rescuers))
        case Harm.COVERED:
            assert position.pile(card.home)[1:] == damage.rescuers
            assert damage.rescuers[0] in before.stock
            _never_move(position, (card, *damage.rescuers))
        case Harm.SWAPPED:
            one, other = damage.victims
            rescuers = _between(position, one, other.home) | _between(position, other, one.home)
            assert set(damage.rescuers) == rescuers
            assert not any(could_move(position, [last]) & rescuers for last in damage.victims)
        case Harm.TOOK_COLUMN:
            assert not before.columns[move.column] and all(position.columns)
            assert card.rank == KING and card != move.card
            assert _wins_by_keeping_it_for(before, card), "no win keeps the column for that King"


def _wins_by_keeping_it_for(position, king):
    """Whether some win takes no empty column until this King takes one."""
    seen, waiting = {position}, [position]
    while waiting:
        table = waiting.pop()
        gaps = [Move(king, column) for column, cards in enumerate(table.columns) if not cards]
        if any(not table.why_not(move) and _wins(table.play(move)) for move in gaps):
            return True
        moves = [
            move for move in table.legal_moves() if not move.card or table.columns[move.column]
        ]
        later = set(map(table.play, moves)) - seen
        seen |= later
        waiting += filter(_wins, later)
    return False


def _check_forced(position, moves_left):
    moves = (
        move for move in position.legal_moves() if position.stock or not position.is_shift(move)
    )
    for after in map(position.play, moves):
        assert moves_left, "a way on is longer"
        if knot := find_knot(after, PACK):
            _check_knot(after, knot)
        else:
            _check_forced(after, moves_left - 1)


def _check_visible(explanation):
    """The same knot is tied however the unseen cards lie."""
    view, rng = explanation.before.view(), Random(0)
    assert not explanation.sequel and not explanation.veiled().withheld
    assert all(map(explanation.before.is_face_up, explanation.knot.cards))
    for _ in range(_OTHER_TABLES):
        other = view.filled(rng.sample(view.unseen, len(view.unseen)))
        _check_knot(other.play(explanation.move), explanation.knot)


def _check_slides(explanation):
    """No slide marks more cards than a knot holds, and none gives a face-down card away unasked."""
    columns, veiled = len(explanation.before.columns), explanation.veiled()
    for slide in (*slides_of(explanation), *details_of(explanation)):
        has_blockers = len(slide.held) == columns
        assert len(slide.cards) <= (columns + 1 if has_blockers else SMALL_KNOT)
    assert len(re.findall(r"\.( |$)", reason_words(explanation))) <= 2
    for slide in (*slides_of(veiled), *details_of(veiled)):
        named = map(_BY_LABEL.get, _LABEL.findall(slide.sentence))
        shown = (card for column in slide.position.view().columns for card in column)
        assert all(map(explanation.after.is_face_up, (*slide.cards, *named, *shown)))


def _wins(position):
    """By a line that the rules accept."""
    return Game.set_out(position, solve(position, 60).line).position.won
