"""A scene's widgets as nodes."""

from collections.abc import Callable
from functools import partial

from game.app.reader.nodes import Node, NodeKind
from game.i18n import speech
from game.i18n.coaching import sentences
from game.i18n.speech import listed, spoken
from game.ui.kit.keys import Action, Key
from game.ui.kit.prompts import prompt_words
from game.ui.kit.scene import Scene
from game.ui.kit.widgets.base import Control, Part, Role, Widget
from game.ui.kit.widgets.inputs import CarefulChoice, Slider, Switch
from game.ui.kit.widgets.tips import help_warning

KINDS = {
    Role.TEXT: NodeKind.LABEL,
    Role.HEADING: NodeKind.HEADING,
    Role.PICTURE: NodeKind.IMAGE,
    Role.BUTTON: NodeKind.BUTTON,
    Role.SWITCH: NodeKind.CHECK_BOX,
    Role.CHOICE: NodeKind.RADIO_GROUP,
    Role.OPTION: NodeKind.RADIO_BUTTON,
    Role.SLIDER: NodeKind.SLIDER,
    Role.FIELD: NodeKind.TEXT_INPUT,
    Role.LIST: NodeKind.LIST_BOX,
    Role.ROW: NodeKind.LIST_BOX_OPTION,
}
# These have no value of their own that every reader would speak, so it goes in the name.
_VALUE_IN_NAME = (Role.TEXT, Role.HEADING, Role.PICTURE, Role.BUTTON)


def widget_nodes(scene: Scene) -> list[Node]:
    shown = (each for each in scene.widgets if each.role in KINDS and (each.label or each.value))
    return [_node(scene, widget) for widget in shown]


def _node(scene: Scene, widget: Widget) -> Node:
    value = widget.value if widget.role in _VALUE_IN_NAME else ""
    name = listed(widget.context, widget.label, value)
    rect = scene.host.canvas.to_pixels(widget.rect)
    node = Node(widget.id, KINDS[widget.role], spoken(name), rect, enabled=widget.enabled)
    if not isinstance(widget, Control):
        return node
    node.description, node.focused = _description(scene, widget), widget.id == scene.focus
    node.focus = partial(_focus, scene, widget)
    if isinstance(widget, Switch):
        node.on = widget.on
    if not widget.enabled:
        return node
    if parts := widget.parts:
        cursor = parts[widget.cursor] if isinstance(widget, CarefulChoice) else None
        for part in parts:
            focused = node.focused and (part is cursor if cursor else part.selected)
            node.children.append(_part_node(scene, widget, part, focused))
        node.focused &= not any(child.focused for child in node.children)
    elif isinstance(widget, Slider):
        node.scale = widget.number, widget.most, widget.stride
        node.set_number = partial(_use, scene, widget, widget.set)
    elif widget.takes_text:
        node.text, node.click = widget.value, node.focus
        node.set_text = partial(_retype, scene, widget)
    else:
        node.click = partial(_use, scene, widget, widget.press, Key(Action.CONFIRM))
    return node


def _part_node(scene: Scene, widget: Widget, part: Part, focused: bool) -> Node:
    node = Node(part.id, KINDS[part.role], spoken(part.label), focused=focused, on=part.selected)
    node.rect = scene.host.canvas.to_pixels(part.rect)
    node.click = partial(_use, scene, widget, part.select)
    # A row's focus is its selection. An option must not be chosen just by being visited.
    node.focus = node.click if part.role is Role.ROW else partial(_focus, scene, widget)
    node.description = _description(scene, widget) if focused else ""
    return node


def key_of(scene: Scene, action: Action | None) -> str:
    """On the device that was used last. Empty if that has none."""
    return prompt_words(scene.host.canvas, action) if action else ""


def _description(scene: Scene, widget: Widget) -> str:
    if not widget.enabled:
        return speech.unavailable_words()
    tip = "" if widget.tip in widget.value or widget.tip.startswith(widget.label) else widget.tip
    key = speech.shortcut_words(key_of(scene, widget.shortcut))
    return sentences(*map(speech.stopped, (spoken(tip), help_warning() * widget.helps, key)))


def _focus(scene: Scene, widget: Widget) -> None:
    scene.focus, scene.host.using_keys = widget.id, True
    scene.refresh()


def _use(scene: Scene, widget: Widget, action: Callable[..., object], *arguments: object) -> None:
    scene.focus_by_click(widget)
    action(*arguments)
    scene.refresh()


def _retype(scene: Scene, widget: Widget, text: str) -> None:
    _focus(scene, widget)
    for _letter in widget.value:
        scene.press(Key(Action.ERASE))
    scene.type(text)
