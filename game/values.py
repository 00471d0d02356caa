"""A frozen dataclass that is quick to define."""

from dataclasses import FrozenInstanceError, dataclass
from typing import dataclass_transform


@dataclass_transform(frozen_default=True)
class Value:
    """A subclass is as if made by `@dataclass(frozen=True)`, and every field counts in `==`.

    That decorator compiles six methods for each class, which is slow for the hundred or so that a
    launch defines. Here only `__init__` is compiled, and the others are shared. They are slower to
    call, so what a search or a frame makes by the thousand stays an ordinary dataclass.
    """

    def __init_subclass__(cls) -> None:
        dataclass(cls, eq=False, repr=False)

    def __setattr__(self, name: str, value: object) -> None:
        if name in vars(self) or name not in getattr(self, "__dataclass_fields__", ()):
            raise FrozenInstanceError(f"cannot assign to field {name!r}")
        vars(self)[name] = value

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __hash__(self) -> int:
        return hash(tuple(vars(self).values()))

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={value!r}" for name, value in vars(self).items())
        return f"{type(self).__qualname__}({fields})"
