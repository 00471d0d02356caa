"""The cards as nodes: a list for each column, and one for the reserve."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import cached_property, partial

from pygame import Rect

from game.app.reader.nodes import Node, NodeKind
from game.app.reader.widgets import key_of
from game.coach.choices import blindfold
from game.i18n import _, speech
from game.i18n.cards import spoken_card
from game.i18n.coaching import sentences
from game.i18n.refusals import need_words
from game.i18n.speech import listed, stopped
from game.rules import STOCK, Card, Move, Position
from game.rules.position import View
from game.ui.kit.keys import Action
from game.ui.table.layout import Layout, Spot
from game.ui.table.marks import Marks
from game.ui.table.scene import TableScene
from game.ui.table.stock import Stock


@dataclass
class Sight:
    """All that the player can see of the cards. Nothing here can reach a card that is secret.

    `shown` holds the columns' face-down cards where a mode shows them. `badges` are the signs that
    the mode has put on cards, with None for the stock.
    """

    view: View
    shown: Mapping[int, tuple[Card, ...]] = field(default_factory=dict)
    badges: Mapping[Card | None, str] = field(default_factory=dict)
    selected: Card | None = None
    stock_key: str = ""

    @classmethod
    def of(cls, position: Position, peek: Collection[Card] = ()) -> "Sight":
        covered = (cards[: position.hidden[i]] for i, cards in enumerate(position.columns))
        shown = {i: cards for i, cards in enumerate(covered) if all(c in peek for c in cards)}
        return cls(position.view(), shown)

    @classmethod
    def at_table(cls, scene: TableScene) -> "Sight":
        sight, marks = cls.of(scene.position, scene.presenter.peek()), Marks()
        scene.presenter.mark(marks)
        badges: dict[Card | None, str] = {c: m.badge for c, m in marks.cards.items() if m.badge}
        stock = scene.find("stock")
        if isinstance(stock, Stock) and stock.suggested and scene.controller.suggestion != STOCK:
            badges[None] = speech.CHOICE
        sight.badges, sight.selected = badges, scene.selection.selected
        sight.stock_key = key_of(scene, Action.STOCK)
        return sight

    @cached_property
    def _stand_in(self) -> Position:
        """The rules answer for a position. This one has the unseen cards in a fixed order."""
        return blindfold(self.view)

    @cached_property
    def moves(self) -> dict[Card | None, list[Move]]:
        """By card, leaving out those that only shift a whole column."""
        moves: dict[Card | None, list[Move]] = {}
        for move in self._stand_in.legal_moves():
            if not self._stand_in.is_shift(move):
                moves.setdefault(move.card, []).append(move)
        return moves

    def card_name(self, card: Card) -> str:
        place = self._stand_in.locate(card)
        at_home = bool(place and self._stand_in.is_joined(*place))
        return listed(
            spoken_card(card),
            speech.selected_words() * (card == self.selected),
            speech.badge_words(self.badges.get(card, "")),
            speech.reach_words(self.moves.get(card, []), at_home),
            speech.load_words(self._stand_in.pile(card)[1:]) if place else "",
        )

    def card_need(self, card: Card) -> str:
        """For a card that cannot move: what it waits for, and where that lies if it shows."""
        place = self._stand_in.locate(card)
        if card in self.moves or (place and self._stand_in.is_joined(*place)):
            return ""
        if card.home is None and place and place[1] == 0:
            return ""
        need = stopped(need_words(self._stand_in.waits_for(card), spoken_card))
        for column, cards in enumerate(self.view.columns):
            if card.home in (*cards, *self.shown.get(column, ())):
                same = card in cards and card.home in cards
                return need if same else sentences(need, speech.lies_in_words(column))
        return sentences(need, speech.unseen_words() * (card.home in self.view.unseen))

    def covered_names(self, column: int) -> list[str]:
        if column in self.shown:
            return [speech.face_down_card_words(card) for card in self.shown[column]]
        return [speech.face_down_words(self.view.hidden[column])]

    def read_column(self, column: int) -> str:
        """From the head to the foot. The column after the last is the reserve."""
        if column == len(self.view.columns):
            return speech.reading(_("Reserve"), *map(spoken_card, self.view.reserve))
        cards = [*self.covered_names(column), *speech.run_names(self.view.columns[column])]
        return speech.reading(speech.column_title(column), *cards or [speech.empty_words()])

    def read_feet(self) -> str:
        return sentences(
            *(
                speech.foot_words(column, cards[-1] if cards else None)
                for column, cards in enumerate(self.view.columns)
            )
        )

    def read_moves(self) -> str:
        moves = [
            listed(
                speech.options_words(moves, self.stock_key),
                speech.badge_words(self.badges.get(card, "")),
            )
            for card, moves in self.moves.items()
        ]
        return sentences(*map(stopped, (speech.move_count_words(len(moves)), *moves)))


def card_nodes(sight: Sight, layout: Layout, table: TableScene | None = None) -> list[Node]:
    """With no `table` they are only to be read."""
    view, lists = sight.view, []

    def item(id: str, name: str, rect: Rect, spot: Spot) -> Node:
        node = Node(id, NodeKind.LIST_ITEM, name, rect)
        if table:
            node.focused = not table.focus and table.keys.cursor == spot
            node.focus, node.click = partial(table.point_at, spot), partial(table.click_at, spot)
        return node

    def face_up(card: Card, spot: Spot) -> Node:
        node = item(str(card), sight.card_name(card), layout.rect(card), spot)
        node.description = sight.card_need(card)
        return node

    for column, (cards, hidden) in enumerate(zip(view.columns, view.hidden, strict=True)):
        area = layout.column_rect(column)
        backs = Rect(area.topleft, (area.w, layout.rect(cards[0]).y - area.y if cards else 0))
        items = [
            Node(f"face-down-{row}", NodeKind.LIST_ITEM, name, backs)
            for row, name in enumerate(sight.covered_names(column))
        ]
        items += (face_up(card, Spot(column, row)) for row, card in enumerate(cards, hidden))
        items = items or [item("empty", speech.empty_words(), area, Spot(column, 0))]
        name = speech.column_title(column)
        lists.append(Node(f"column-{column + 1}", NodeKind.LIST, name, area, children=items))
    if view.reserve:
        last = len(view.columns)
        items = [face_up(card, Spot(last, row)) for row, card in enumerate(view.reserve)]
        area = Rect(layout.grid.tray)
        lists.append(Node("reserve-cards", NodeKind.LIST, _("Reserve"), area, children=items))
    return lists
