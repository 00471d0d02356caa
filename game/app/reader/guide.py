"""Keeps a listening screen reader's tree true, speaks, and does what the reader asks."""

from dataclasses import replace

import pygame

from game.app.reader.bridge import Bridge
from game.app.reader.narrator import Narrator
from game.app.reader.nodes import FOR_ORCA, Node, NodeKind
from game.app.reader.scenes import scene_node
from game.app.reader.wire import Wire
from game.i18n.name import game_title
from game.ui.kit.keys import Action
from game.ui.kit.scene import Scene
from game.ui.table.scene import TableScene


class Guide:
    """Serves a screen reader for as long as one listens. `tree` is what was last sent to it."""

    def __init__(self, bridge: Bridge) -> None:
        self.narrator = Narrator()
        self.tree = Node("window", NodeKind.WINDOW, game_title())
        self._bridge, self._wire = bridge, Wire()
        self._scene: Scene | None = None
        self._scenes = self._sayings = 0
        self._state: object = None
        self._place: tuple[pygame.Rect, bool] | None = None
        # The last words, and the path that had the focus when they were said.
        self._said = self._said_at = ""

    def read(self, action: Action, scene: Scene) -> None:
        self.narrator.read(action, scene, self._node_of(scene))

    def obey(self, request: object, scene: Scene) -> None:
        """On a fresh tree, since the one that was sent may hold widgets that have been replaced."""
        self._wire.obey(request, replace(self.tree, children=[self._node_of(scene)]))

    def follow(self, scene: Scene, window: pygame.Window) -> None:
        """Call on every frame. It does next to nothing unless something has changed."""
        state, owed = _state_of(scene), self._bridge.owed_a_tree
        tree = None
        if owed or self.narrator.pending or state != self._state:
            self._state, tree = state, self._new_tree(scene)
        if tree and owed:
            # On Windows and macOS a first tree raises no event but the focus, so its words follow.
            self.tree = replace(tree, children=tree.children[:1])
            self._bridge.send(self._wire.encode(self.tree))
        place = pygame.Rect(window.position, window.size), window.focused
        if owed or place != self._place:
            self._place = place
            self._bridge.place(*place)
        if tree:
            self._send(tree)

    def _node_of(self, scene: Scene) -> Node:
        if scene is not self._scene:
            self._scene, self._scenes = scene, self._scenes + 1
        return scene_node(scene, f"scene-{self._scenes}")

    def _new_tree(self, scene: Scene) -> Node:
        node = self._node_of(scene)
        tree = Node("window", NodeKind.WINDOW, game_title(), node.rect, children=[node])
        node.focused = not any(each.focused for _path, each in node.walk())
        path, focus = tree.find_focus()
        words, (was_at, was) = self.narrator.take_words(scene, node), self.tree.find_focus()
        renamed = path == was_at and focus.name != was.name
        if FOR_ORCA and renamed and not focus.children:
            # Orca 43 ignores a new name, and Orca 48 the description that comes with one.
            # Both read out a new node in full.
            self._wire.forget(path)
        if FOR_ORCA:
            # Orca 48 counts a list again only when its first item is new.
            for head, _length in _list_heads(tree) - _list_heads(self.tree):
                self._wire.forget(head)
        if words:
            self._said, self._said_at, self._sayings = words, path, self._sayings + 1
        elif renamed or path != self._said_at:
            self._said_at = ""
        if self._said_at and FOR_ORCA:
            # Older Orcas ignore a live region, but all speak the description of what has the
            # focus. Only a change is spoken, so the same words twice must differ.
            focus.description = self._said + " " * (self._sayings % 2)
        if self._said:
            said = Node(f"said-{self._sayings}", NodeKind.LABEL, self._said, live=not FOR_ORCA)
            tree.children.append(said)
        return tree

    def _send(self, tree: Node) -> None:
        if tree == self.tree:
            return
        (path, was), self.tree = self.tree.find_focus(), tree
        left = dict(tree.walk()).get(path)
        if left and not left.focused and (left.name, left.description) != _words(was):
            # The focus leaves first. Otherwise the reader would speak this change on its way out.
            words = _words(left)
            left.name, left.description = _words(was)
            self._bridge.send(self._wire.encode(tree))
            left.name, left.description = words
        self._bridge.send(self._wire.encode(tree))


def _list_heads(tree: Node) -> set[tuple[str, int]]:
    """The path of each list's first item, and the list's length."""
    lists = ((path, node) for path, node in tree.walk() if node.kind is NodeKind.LIST)
    return {(f"{path}/{node.children[0].id}", len(node.children)) for path, node in lists}


def _words(node: Node) -> tuple[str, str]:
    return node.name, node.description


def _state_of(scene: Scene) -> object:
    """It differs whenever the tree might: widgets are made anew on each refresh."""
    widgets = [(widget, widget.label, widget.value) for widget in scene.widgets]
    if not isinstance(scene, TableScene):
        return scene, scene.focus, widgets
    board = scene.board
    return scene.focus, widgets, scene.selection.selected, board.layout, id(board.showing)
