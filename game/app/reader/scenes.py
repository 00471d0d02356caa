"""A whole scene as one node."""

from collections.abc import Iterator
from functools import partial

from game.app.reader.cards import Sight, card_nodes
from game.app.reader.nodes import Node, NodeKind
from game.app.reader.widgets import key_of, widget_nodes
from game.i18n import _, speech
from game.i18n.speech import spoken
from game.scenes.review import ReviewScene
from game.scenes.win.scene import WinScene
from game.ui.kit.keys import Action, Key
from game.ui.kit.scene import Scene
from game.ui.table.bar import PREFIX
from game.ui.table.scene import TableScene


def sight_of(scene: Scene) -> Sight | None:
    if isinstance(scene, TableScene):
        return Sight.at_table(scene)
    return Sight.of(scene.shown.position) if isinstance(scene, ReviewScene) else None


def scene_node(scene: Scene, id: str = "scene") -> Node:
    nodes = widget_nodes(scene)
    headings = (node.name for node in nodes if node.kind is NodeKind.HEADING)
    title = spoken(scene.title) or next(headings, "")
    if isinstance(scene, TableScene | ReviewScene) and (sight := sight_of(scene)):
        table = scene if isinstance(scene, TableScene) else None
        notes = _table_notes(table, sight) if table else ()
        nodes += (Node(id, NodeKind.LABEL, spoken(words)) for id, words in notes if words)
        nodes += card_nodes(sight, scene.board.own_layout, table)
    area = scene.host.canvas.to_pixels(scene.host.canvas.area)
    if isinstance(scene, WinScene) and scene.celebrating:
        # With nothing to take the focus, Orca would break off the last move and say no more.
        skip = partial(scene.press, Key(Action.CONFIRM))
        nodes.append(Node("skip", NodeKind.BUTTON, _("Result"), area, focused=True, click=skip))
    return Node(id, NodeKind.GROUP, title, area, children=nodes)


def _table_notes(table: TableScene, sight: Sight) -> Iterator[tuple[str, str]]:
    """What the table shows by marks and bubbles, and not by widgets."""
    if move := table.controller.suggestion:
        yield "suggestion", speech.suggested_words(speech.options_words([move], sight.stock_key))
    yield "bubble", table.bubble
    marked = [card for card in sight.moves if sight.badges.get(card) == speech.CHOICE]
    yield "marked", speech.marked_words(marked, sight.stock_key)
    buttons = [each for each in table.controls if each.id.startswith(PREFIX) and each.enabled]
    keys = [(key_of(table, each.shortcut), each.label) for each in buttons]
    yield "offers", speech.bar_buttons_words(key_of(table, Action.PANEL), keys)
