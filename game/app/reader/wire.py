"""Nodes as accesskit takes them, and its requests as calls on those nodes."""

from itertools import count
from math import isfinite
from typing import Any

import accesskit
from accesskit import Action

from game.app.reader.nodes import FOR_ORCA, Node, NodeKind
from game.i18n.language import unbroken

_STEPS = ((Action.INCREMENT, 1), (Action.DECREMENT, -1))


class Wire:
    """Encodes trees for accesskit.

    A path keeps its number while in the tree, and none is reused.
    """

    def __init__(self) -> None:
        self._fresh = count(1)
        self._numbers: dict[str, int] = {}

    def encode(self, root: Node) -> Any:
        earlier, self._numbers = self._numbers, {}
        encoded = []

        def number(path: str) -> int:
            self._numbers[path] = earlier.get(path) or next(self._fresh)
            return self._numbers[path]

        def add(node: Node, above: str) -> int:
            path, made = f"{above}/{node.id}", _encode(node)
            own = number(path)
            # accesskit panics at a child that is listed twice.
            children = {child.id: child for child in node.children}.values()
            made.set_children([add(child, path) for child in children])
            if node.text is not None:
                run = number(f"{path}/text")
                encoded.append((run, _text_run(made, run, node.text)))
            encoded.append((own, made))
            return own

        top = add(root, "")
        update = accesskit.TreeUpdate(self._numbers.get(root.find_focus()[0], top))
        update.tree = _tree(top)
        update.nodes.extend(encoded)
        return update

    def forget(self, path: str) -> None:
        """That node will next be sent as a new one."""
        self._numbers.pop(path, None)

    def obey(self, request: Any, root: Node) -> None:
        """A request for a node that has gone, or that cannot do it, does nothing."""
        found = (node for path, node in root.walk() if self._numbers.get(path) == request.target)
        if not (node := next(found, None)):
            return
        action, value = request.action, request.data[1] if request.data else None
        if action == Action.CLICK and node.click:
            node.click()
        elif action == Action.FOCUS and node.focus:
            node.focus()
        elif action == Action.SET_VALUE and node.set_text and isinstance(value, str):
            node.set_text(value)
        elif node.set_number and node.scale:
            number, _most, stride = node.scale
            if action == Action.SET_VALUE and isinstance(value, float) and isfinite(value):
                node.set_number(value)
            elif steps := sum(step for each, step in _STEPS if each == action):
                node.set_number(number + steps * stride)


def _tree(top: int) -> Any:
    tree = accesskit.Tree(top)
    if FOR_ORCA:
        # Orca 43 waits for a program to pass its keys on, which accesskit cannot, unless it reads
        # GTK 4 here. Without the keys it never stops talking, and its own commands are dead.
        tree.toolkit_name, tree.toolkit_version = "GTK", "4 (accesskit)"
    return tree


def _encode(node: Node) -> Any:
    # Orca reads a group's labels on entering it, and would then hear them announced too.
    role = "PARAGRAPH" if node.kind is NodeKind.LABEL and FOR_ORCA else node.kind.name
    made = accesskit.Node(getattr(accesskit.Role, role))
    # A label's name is its value.
    (made.set_value if role == "LABEL" else made.set_label)(unbroken(node.name))
    if node.description:
        made.set_description(unbroken(node.description))
    if node.rect:
        made.set_bounds(accesskit.Rect(*node.rect.topleft, *node.rect.bottomright))
    if not node.enabled:
        made.set_disabled()
    if node.live:
        made.set_live(accesskit.Live.POLITE)
    if node.kind is NodeKind.LIST_BOX_OPTION:
        made.set_selected(bool(node.on))
    elif node.on is not None:
        made.set_toggled(accesskit.Toggled.TRUE if node.on else accesskit.Toggled.FALSE)
    if node.scale:
        number, most, stride = node.scale
        made.set_numeric_value(number)
        made.set_min_numeric_value(0)
        made.set_max_numeric_value(most)
        made.set_numeric_value_step(stride)
    for action, handler in (
        (Action.CLICK, node.click),
        (Action.FOCUS, node.focus),
        (Action.SET_VALUE, node.set_number or node.set_text),
        *((action, node.set_number) for action, _step in _STEPS),
    ):
        if handler:
            made.add_action(action)
    return made


def _text_run(field: Any, number: int, text: str) -> Any:
    """A field's text can be read letter by letter only from a run inside it."""
    run = accesskit.Node(accesskit.Role.TEXT_RUN)
    run.set_value(text)
    run.set_character_lengths([len(letter.encode()) for letter in text])
    run.set_word_lengths([len(text)])
    end = accesskit.TextPosition(number, len(text))
    field.set_value(text)
    field.push_child(number)
    field.set_text_selection(accesskit.TextSelection(end, end))
    return run
