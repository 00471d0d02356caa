"""A verdict on every move, for a mode that takes a losing one back. Nothing waits for it."""

from collections.abc import Iterator

from game.coach import Judgement, LossPicture
from game.play.answers import RevertedMove
from game.play.events import Blamed, Lost, Proven
from game.play.findings import Findings
from game.play.jobqueue import Urgency
from game.rules import Game, Move
from game.solver import Verdict

# Losing moves that are judged before they are played.
_WEIGHED_AHEAD = 6


class Watcher:
    """While the player thinks, it finds which moves would lose and who would be to blame."""

    def __init__(self, findings: Findings) -> None:
        self._findings = findings
        self._game: Game | None = None
        self._judged = False
        self._losing: list[Move] | None = None
        # The lost games still to be blamed, and whether the last move is known to be the cause.
        self._unblamed: list[tuple[Game, bool]] = []

    @property
    def thinking(self) -> bool:
        return not self._judged or self._losing != [] or bool(self._unblamed)

    def verdict(self, game: Game, first_watched: int) -> Lost | Proven | None:
        """Once for each position. A loss before `first_watched` moves had been made is let be."""
        if game is not self._game:
            self._game, self._judged, self._losing = game, False, None
        if self._judged:
            self._look_ahead(game)
            return None
        verdict = Verdict.LOST if game.position.dead_end else self._findings.verdict(game.position)
        if verdict is None:
            return None
        if verdict is Verdict.LOST and game.cursor > first_watched:
            return self._find_loss(game, first_watched)
        self._judged = True
        if line := self._findings.winning_line(game.position):
            self._look_ahead(game)
            return Proven(game, line)
        self._losing = []
        return None

    def blames(self) -> Iterator[Blamed]:
        while self._unblamed:
            game, certain = self._unblamed[0]
            move = game.played[-1]
            found: tuple[Judgement, LossPicture] | None = (
                self._findings.weigh(game.undo().position, move)
                if certain
                else (Judgement(None, move), LossPicture((), None))
            )
            if found is None:
                return
            del self._unblamed[0]
            yield Blamed(RevertedMove(game, *found))

    def _find_loss(self, game: Game, first_watched: int) -> Lost | None:
        if (review := self._findings.review(game)) is None:
            return None
        self._judged, self._losing = True, []
        if review.lost_from is None or review.winnable_until < first_watched:
            return None
        by_one_move = review.lost_at is not None
        self._unblamed.append((game.at(review.lost_from).play(), by_one_move))
        return Lost(game, review.winnable_until, by_one_move)

    def _look_ahead(self, game: Game) -> None:
        if self._losing is None:
            losing = self._findings.look_ahead(game.position)
            self._losing = losing and losing[:_WEIGHED_AHEAD]
        while self._losing and self._findings.weigh(game.position, self._losing[0], Urgency.AHEAD):
            del self._losing[0]
