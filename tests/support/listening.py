"""A screen reader that listens to a driven game, in place of the system's adapter."""

from types import SimpleNamespace

from accesskit import Action, ActionDataKind, Role

from game.app.reader.nodes import NodeKind


class Listener:
    """It sees only what accesskit is sent, and acts only by accesskit's requests."""

    def __init__(self, player):
        self.player, self.heard, self.updates, self._last = player, [], 0, None
        self._bridge = player.app.reader.bridge
        self._bridge._adapter = self
        self._bridge._inbox.put("started")
        player.frame()

    def update_if_active(self, make):
        update = make()
        self.updates, self.toolkit = self.updates + 1, update.tree.toolkit_name
        self.nodes, self.focus_id = dict(update.nodes), update.focus
        self.focus = self.nodes[update.focus]
        children = [child for node in self.nodes.values() for child in node.children]
        assert sorted([*children, update.tree.root]) == sorted(id for id, _ in update.nodes)
        _scene, *said = self.nodes[update.tree.root].children
        # As on Windows and macOS, nothing in the first tree is announced.
        if self.updates == 1:
            self._last = said
        if said and said != self._last:
            self._last = said
            self.heard.append(self.nodes[said[0]].label or self.nodes[said[0]].value)

    def set_root_window_bounds(self, outer, inner):
        pass

    def update_window_focus_state(self, focused):
        pass

    update_view_focus_state = update_window_focus_state

    def stop(self):
        self._bridge._inbox.put("stopped")
        self.player.frame()

    @property
    def tree(self):
        return self.player.app.reader.guide.tree

    @property
    def names(self):
        return [node.label or node.value or "" for node in self.nodes.values()]

    def column(self, number):
        lists = (node for _, node in self.tree.walk() if node.kind is NodeKind.LIST)
        column = next(node for node in lists if node.name == f"Column {number}")
        return [card.name for card in column.children]

    def heads(self):
        return [node.children[0] for node in self.nodes.values() if node.role == Role.LIST]

    def find(self, start):
        """The last node that takes the focus and whose name starts so."""
        found = [
            id
            for id, node in self.nodes.items()
            if (node.label or "").startswith(start) and node.supports_action(Action.FOCUS)
        ]
        assert found, f"no {start!r} in {self.names}"
        return found[-1]

    def node(self, start):
        return self.nodes[self.find(start)]

    def ask(self, action, target, value=None):
        data = None if value is None else (ActionDataKind.VALUE, value)
        self._bridge._inbox.put(SimpleNamespace(action=action, target=target, data=data))
        self.player.frame()

    def click(self, start):
        self.ask(Action.CLICK, self.find(start))
        return self.take()

    def key(self, *key):
        self.take()
        self.player.key(*key)
        return self.take()

    def take(self):
        """All that was said since it was last asked."""
        heard, self.heard = " ".join(self.heard), []
        return heard

    def until(self, words):
        self.player.until(lambda: words in " ".join(self.heard))
        return self.take()
