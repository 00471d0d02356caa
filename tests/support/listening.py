"""A screen reader that listens to a driven game, in place of the system's adapter."""

import re
from types import SimpleNamespace

from accesskit import Action, ActionDataKind, Role

from game.app.reader.nodes import NodeKind
from game.app.reader.widgets import KINDS
from game.i18n.speech import spoken
from game.ui.kit.widgets.base import Control
from game.ui.kit.widgets.base import Role as WidgetRole
from game.ui.table.bar import PREFIX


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


def check_tree(reader, stop):
    """Every widget in front has a role, a name, a value and an action."""
    player = reader.player
    player.frame(0)
    scene = reader.tree.children[0]
    nodes = {node.id: node for node in scene.children}
    assert scene.name, stop
    assert len(nodes) == len(scene.children), stop
    for widget in player.app.stage.visible[-1].widgets:
        if widget.role is WidgetRole.DECORATION:
            assert not isinstance(widget, Control), (stop, widget.id)
        elif widget.label or isinstance(widget, Control):
            _check_widget(widget, nodes[widget.id])
    for path, node in reader.tree.walk():
        assert node.name and not re.search("[♠♥♦♣]", node.name + node.description), path
    # The bar may repeat a button of the panel. No other two controls may sound alike.
    controls = {n.id.removeprefix(PREFIX): n.name for n in scene.children if n.focus}
    assert len(set(controls.values())) == len(controls), (stop, controls)
    assert sum(node.focused for _, node in reader.tree.walk()) == 1, stop


def _check_widget(widget, node):
    assert node.kind is KINDS[widget.role]
    assert spoken(widget.label) in node.name
    chosen = [part.name for part in node.children if part.on]
    if node.scale:
        assert str(node.scale[0]) == widget.value
    elif node.on is not None:
        assert node.on == (widget.value == "On")
    elif node.children:
        assert chosen == [spoken(widget.value)]
    else:
        assert widget.value == node.text or spoken(widget.value) in node.name
    if isinstance(widget, Control) and widget.enabled:
        assert node.focus
        assert all(each.click or each.set_number for each in node.children or [node])
    else:
        assert not node.click
