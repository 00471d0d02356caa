"""The damage of a losing move: the one thing that it did, and that could never be put right."""

from collections.abc import Container, Iterator, Sequence
from enum import Enum, auto
from itertools import combinations
from typing import NamedTuple

from game.coach.choices import again
from game.coach.knot import SMALL_KNOT
from game.coach.links import (
    KINGS,
    Link,
    Links,
    Tie,
    among,
    blockers_in,
    links_in,
    loose_cards,
    never_move,
    plainest,
    proof_of,
)
from game.coach.tables import Stop
from game.rules import Card, Move, Position
from game.solver import Verdict, solve

_SECONDS = 1.0


class Harm(Enum):
    CARRIED = auto()  # it put a card's home into that card's own pile
    COVERED = auto()  # the stock put a card on another's home
    SWAPPED = auto()  # it left each of two cards with the other's home in its pile
    TOOK_COLUMN = auto()  # it took the last empty column, which the way to win gives to a King


class Damage(NamedTuple):
    """Cards that a move has left stuck for good.

    The `victims` cannot all get home unless one of the `rescuers` moves first, and none can.
    `proof` has every link that holds the rescuers, and `blockers` the card that blocks each column,
    if every one is blocked. A King that lost its column has no rescuers.
    """

    harm: Harm
    victims: tuple[Card, ...]
    rescuers: tuple[Card, ...] = ()
    proof: tuple[Link, ...] = ()
    blockers: tuple[Card, ...] = ()

    @property
    def homes(self) -> tuple[Card, ...]:
        return tuple(filter(None, (card.home for card in self.victims)))

    @property
    def is_small(self) -> bool:
        """Whether there is room to name the rescuers."""
        return len({*self.victims, *self.homes, *self.rescuers}) <= SMALL_KNOT

    @property
    def cards(self) -> tuple[Card, ...]:
        rescuers = self.rescuers if self.is_small else ()
        return tuple(dict.fromkeys((*self.victims, *self.homes, *rescuers)))

    def veiled(self, known: frozenset[Card]) -> "Damage | None":
        """As much of it as names only `known` cards."""
        if not known.issuperset(self.cards):
            return None
        blockers = self.blockers if known.issuperset(self.blockers) else ()
        return self._replace(proof=among(self.proof, known), blockers=blockers)


def damage_of(before: Position, move: Move, known: Container[Card]) -> Damage | None:
    """The simplest damage that the places of the `known` cards prove to be lasting."""
    after = before.play(move)
    old, links = links_in(before, known), links_in(after, known)
    made = [
        link
        for own in links.values()
        for link in own
        if _is_harm(link, before) and all(link.tie != was.tie for was in old.get(link.card, ()))
    ]
    held = never_move(after, links, known)
    if fatal := [link for link in made if link in held.get(link.card, ())]:
        # One that holds without the move's other links is the cause, and not a consequence.
        rest = {card: [link for link in own if link not in made] for card, own in links.items()}
        causes = [link for link in fatal if _held_by(link, after, rest, known)]
        tie, victim, rescuers = min(causes or fatal, key=lambda link: len(link.cards))
        harm = Harm.CARRIED if tie is Tie.CARRIES else Harm.COVERED
        proof = tuple(link for link in proof_of(plainest(held), rescuers) if link.card != victim)
        return Damage(harm, (victim,), rescuers, proof, blockers_in(after, held))
    was_swapped = {frozenset(damage.victims) for damage in _swaps(before, known)}
    for damage in sorted(_swaps(after, known), key=lambda damage: len(damage.rescuers)):
        # Either card may be the one that is left to go home second.
        second = (Link(Tie.CARRIES, card, damage.rescuers) for card in damage.victims)
        if frozenset(damage.victims) not in was_swapped and all(
            _held_by(link, after, links, known) for link in second
        ):
            return damage
    return None


def rival_king(before: Position, move: Move, win: Sequence[Move], stop: Stop) -> Damage | None:
    """If the move took the last empty column: the King to which a way to win gives it instead."""
    if move.card is None or before.columns[move.column] or not all(before.play(move).columns):
        return None
    position = before
    for step in win or solve(before, _SECONDS, stop).line:
        after = position.play(step)
        if step.card == move.card:
            break
        if step.card in KINGS and not position.columns[step.column] and all(after.columns):
            # If the card that was played would do as well by then, it only came too soon.
            late = again(position, move, to_gap=True)
            if late and solve(position.play(late), _SECONDS, stop).verdict is Verdict.LOST:
                return Damage(Harm.TOOK_COLUMN, (step.card,))
            break
        if sum(map(bool, after.columns)) != sum(map(bool, position.columns)):
            break
        position = after
    return None


def _is_harm(link: Link, before: Position) -> bool:
    is_dealt_on = link.tie is Tie.COVERED and link.waits_for[0] in before.stock
    return is_dealt_on or link.tie is Tie.CARRIES


def _held_by(link: Link, position: Position, links: Links, known: Container[Card]) -> bool:
    """Whether, with this link added, none of the cards that it waits for can ever move."""
    held = never_move(position, {**links, link.card: [*links.get(link.card, ()), link]}, known)
    return link in held.get(link.card, ())


def _swaps(position: Position, known: Container[Card]) -> Iterator[Damage]:
    """Pairs with each other's homes in their piles: the first to go home traps the other."""
    places = {
        card: (column, row)
        for column, cards in enumerate(position.columns)
        for row, card in enumerate(cards)
        if row >= position.hidden[column] and card in known
    }
    loose = [
        (card, place, places[card.home])
        for card, place in places.items()
        if card.home in places and place[0] != places[card.home][0]
    ]
    for (one, here, its_home), (other, there, others_home) in combinations(loose, 2):
        piles = (here, others_home), (there, its_home)
        if all(top[0] == home[0] and top[1] <= home[1] for top, home in piles):
            rescuers = (loose_cards(position, *top, home[1]) for top, home in piles)
            yield Damage(Harm.SWAPPED, (one, other), sum(rescuers, ()))
