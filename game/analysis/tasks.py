"""Waiting for an answer with `await`, on the loop's own thread."""

from collections.abc import Callable, Coroutine, Generator
from concurrent.futures import Future
from functools import partial
from typing import Any, TypeVar

T = TypeVar("T")


class Answer(Future[T]):
    """The future result of a job. Awaiting one that is already known takes no time."""

    # Not a done callback, because a future swallows the errors that those raise.
    _resume: Callable[[], None] | None = None

    def __await__(self) -> Generator["Answer[T]", None, T]:
        if not self.done():
            yield self
        return self.result()

    def deliver(self, result: T) -> None:
        self.set_result(result)
        if self._resume:
            self._resume()


class Tasks:
    """Coroutines that await answers, and that are cancelled together."""

    def __init__(self) -> None:
        self._waiting: dict[Coroutine[Any, None, object], Answer[Any]] = {}

    @property
    def busy(self) -> bool:
        return bool(self._waiting)

    def start(self, coroutine: Coroutine[Any, None, object]) -> None:
        """Run it now, as far as the first answer that is not yet known."""
        self._waiting.pop(coroutine, None)
        try:
            answer = self._waiting[coroutine] = coroutine.send(None)
        except StopIteration:
            return
        answer._resume = partial(self.start, coroutine)

    def cancel(self) -> None:
        while self._waiting:
            coroutine, answer = self._waiting.popitem()
            answer.cancel()
            coroutine.close()
