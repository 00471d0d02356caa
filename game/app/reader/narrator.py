"""What to say aloud: what has just happened, and the words that are new on the screen."""

from game.app.reader.nodes import Node, NodeKind
from game.app.reader.scenes import sight_of
from game.app.reader.widgets import key_of
from game.i18n import _, speech
from game.i18n.happenings import event_words
from game.i18n.speech import spoken
from game.play import events
from game.rules import Card
from game.ui.kit.keys import READINGS, Action, Buttons
from game.ui.kit.scene import Scene
from game.ui.kit.widgets.base import Role
from game.ui.table.scene import TableScene
from game.ui.table.selection import moves_of

_WRITTEN = (NodeKind.LABEL, NodeKind.HEADING, NodeKind.IMAGE)


class Narrator:
    def __init__(self) -> None:
        self.pending: list[str | events.Event] = []
        self._scene_id = ""
        self._written: list[str] = []
        self._typed: str | None = None
        self._selected: Card | None = None
        self._keys_told = False

    def read(self, action: Action, scene: Scene, node: Node) -> None:
        """For the keys that read out. On a page, each of them reads the page."""
        sight = sight_of(scene)
        if sight and action is Action.READ_MOVES:
            self.pending.append(sight.read_moves())
        elif sight and action is Action.READ_COLUMN and isinstance(scene, TableScene):
            self.pending.append(sight.read_column(scene.keys.cursor.column))
        elif sight and action is Action.READ_COLUMN:
            self.pending += map(sight.read_column, range(len(sight.view.columns)))
        elif sight:
            told = (each for each in node.children if each.kind in _WRITTEN or each.id == "stock")
            self.pending += (*(each.name for each in told), sight.read_feet())
        else:
            self.pending += (node.name, *(_in_full(scene, each) for each in node.children))

    def take_words(self, scene: Scene, node: Node) -> str:
        scored = scene.find("score") is not None
        happened = [
            spoken(each) if isinstance(each, str) else event_words(each, scored)
            for each in self.pending
        ]
        self.pending = []
        # A knot is told by the bar and by its picture, and a cheer by an event and by a toast.
        return speech.once_each(*happened, *self._new_words(scene, node), self._placing(scene))

    def _placing(self, scene: Scene) -> str:
        """For a card that a click has selected, and not played."""
        if not isinstance(scene, TableScene):
            return ""
        was, card = self._selected, scene.selection.selected
        self._selected = card
        return speech.placing_words() * bool(
            card and card != was and moves_of(scene.position, card)
        )

    def _new_words(self, scene: Scene, node: Node) -> list[str]:
        arrived, self._scene_id = node.id != self._scene_id, node.id
        at_table = isinstance(scene, TableScene)
        # The table's figures change with every move, which says its own points.
        figures = {each.id for each in scene.widgets if each.value and at_table}
        texts = [each for each in node.children if each.kind in _WRITTEN and each.id not in figures]
        earlier, self._written = [] if arrived else self._written, [each.name for each in texts]
        new = [index for index, each in enumerate(texts) if each.name not in earlier]
        if not at_table and any(texts[index].kind is NodeKind.HEADING for index in new):
            # A new chapter is read whole, though it shares sentences with the last.
            new = list(range(new[0], new[-1] + 1))
        focus = node.find_focus()[1]
        captions = set() if at_table else _captions(scene)
        fresh = (texts[index] for index in new)
        names = (
            each.name for each in fresh if each.kind is NodeKind.IMAGE or each.name not in captions
        )
        quiet = (node.name, _("Thinking…"))
        words = [name for name in names if name not in quiet and name not in focus.name]
        if at_table and arrived:
            # The panel's notes name the game, so they go before the bar's message.
            bar = [each.name for each in texts if each.id.startswith("message")]
            notes = [each.name for each in texts if each.id.startswith("text-")]
            words.sort(key=lambda name: (name not in notes, name not in bar))
        if at_table and not self._keys_told:
            self._keys_told = True
            words += _keys_words(scene)
        typed, self._typed = self._typed, focus.text
        if None not in (typed, focus.text) and typed != focus.text:
            words.append(" ".join(focus.text or "") or speech.empty_words())
        return words


def _keys_words(scene: Scene) -> list[str]:
    """A pad has no buttons that read out."""
    words = [speech.playing_keys_words(key_of(scene, Action.NEXT), key_of(scene, Action.CONFIRM))]
    if scene.host.canvas.buttons is Buttons.KEYS:
        keys = (key_of(scene, action) for action in (*READINGS, Action.HELP))
        words.append(speech.reading_keys_words(*keys))
    return words


def _captions(scene: Scene) -> set[str]:
    """A caption on the screen only repeats the name of what it stands over."""
    named = (each for each in scene.widgets if each.role not in (Role.TEXT, Role.HEADING))
    return {spoken(words) for each in named for words in (each.label, each.context)}


def _in_full(scene: Scene, node: Node) -> str:
    """With the value that a reader would add if it had the focus."""
    widget = scene.find(node.id)
    value = spoken(widget.value) if widget else ""
    return node.name if node.name.endswith(value) else speech.listed(node.name, value)
