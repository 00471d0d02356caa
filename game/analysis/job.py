"""A piece of work for the worker process."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

T = TypeVar("T", covariant=True)


@dataclass(frozen=True, slots=True)
class Job(Generic[T]):
    """A module-level function that takes `stop`, and its arguments. Equal jobs have one answer.

    Whatever can change the answer belongs in `arguments`, which are the cache's key. `shortcuts`
    are keyword arguments that only save work, such as verdicts that are already known.
    """

    function: Callable[..., T]
    arguments: tuple[Hashable, ...]
    shortcuts: Mapping[str, Any] = field(default_factory=dict, compare=False)

    def run(self, stop: Callable[[], bool]) -> T:
        return self.function(*self.arguments, stop=stop, **self.shortcuts)
