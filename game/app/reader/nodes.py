"""The accessibility tree as plain values."""

import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from enum import Enum, auto

from pygame import Rect

# Whether the service is AT-SPI, and so the reader is Orca, whose ways differ from the others'.
FOR_ORCA = sys.platform not in ("win32", "darwin")


class NodeKind(Enum):
    """Named as accesskit names its roles."""

    WINDOW = auto()
    GROUP = auto()
    HEADING = auto()
    LABEL = auto()
    IMAGE = auto()
    BUTTON = auto()
    CHECK_BOX = auto()
    RADIO_GROUP = auto()
    RADIO_BUTTON = auto()
    SLIDER = auto()
    TEXT_INPUT = auto()
    LIST_BOX = auto()
    LIST_BOX_OPTION = auto()
    LIST = auto()
    LIST_ITEM = auto()


@dataclass(slots=True)
class Node:
    """One item of the tree. `id` need only differ from its siblings', and `rect` is in pixels."""

    id: str
    kind: NodeKind
    name: str
    rect: Rect | None = None
    description: str = ""
    children: list["Node"] = field(default_factory=list)
    focused: bool = False
    enabled: bool = True
    # Whether it is ticked or selected, if it can be.
    on: bool | None = None
    text: str | None = None
    # A slider's value, its greatest value and its step.
    scale: tuple[int, int, int] | None = None
    live: bool = False
    click: Callable[[], object] | None = field(default=None, compare=False)
    focus: Callable[[], object] | None = field(default=None, compare=False)
    set_number: Callable[[float], object] | None = field(default=None, compare=False)
    set_text: Callable[[str], object] | None = field(default=None, compare=False)

    def walk(self, above: str = "") -> Iterator[tuple[str, "Node"]]:
        """It and all under it, each with its path."""
        path = f"{above}/{self.id}"
        yield path, self
        for child in self.children:
            yield from child.walk(path)

    def find_focus(self) -> tuple[str, "Node"]:
        return next((each for each in self.walk() if each[1].focused), next(self.walk()))
