"""One game in hand: commands in, events out. The mode decides what is allowed and kept."""

from collections import deque

from game.coach import finish_line
from game.play import commands, events
from game.play.adviser import Adviser
from game.play.answers import Answers
from game.play.commands import Command, Order
from game.play.events import Event
from game.play.findings import Findings
from game.play.mode import Mode
from game.play.watcher import Watcher
from game.rules import Game, IllegalMoveError, Move, Position
from game.rules.score import Tally, tallies

# Between the moves that play themselves.
PACE_SECONDS = 0.24
# Nobody takes the events of a game that is off the screen.
_EVENTS_KEPT = 256


class Controller:
    """Give it commands with `do` and time with `update`, then `take_events`."""

    def __init__(self, mode: Mode, findings: Findings) -> None:
        self.mode = mode
        self._findings = findings
        self._watcher = Watcher(findings)
        self._events: deque[Event] = deque(maxlen=_EVENTS_KEPT)
        self._orders: deque[Order] = deque()
        self._to_play: tuple[Move, ...] = ()
        self._until_next = 0.0
        # Only a loss after this many moves is the mode's to deal with.
        self._first_watched = 0
        self._load(mode.start)

    @property
    def position(self) -> Position:
        return self.game.position

    @property
    def tally(self) -> Tally:
        """The deal's score and chain."""
        return self._tallies[self.game.cursor]

    @property
    def score(self) -> int:
        return self.mode.score(self.tally)

    @property
    def seconds(self) -> float:
        return self.mode.clock.seconds

    @property
    def assisted(self) -> bool:
        win = self.mode.win
        return win.assisted if win else self.mode.profile.is_helped(self.game)

    @property
    def answers(self) -> Answers:
        return self._adviser.answers

    @property
    def dead_end(self) -> bool:
        return self._adviser.dead_end

    @property
    def thinking(self) -> bool:
        """Whether it waits for the solver, for the player's sake or the mode's."""
        return self.answers.thinking or (self.mode.watches and self._watcher.thinking)

    @property
    def playing_itself(self) -> bool:
        return bool(self._to_play)

    @property
    def suggestion(self) -> Move | None:
        hint = self.answers.hint
        return self.mode.suggestion(self.game) or (hint.move if hint else None)

    def can(self, command: Command) -> bool:
        """Whether it is allowed and would do something. The rules judge a `Play` themselves."""
        return self.mode.denial(command, self.game) is None and self._has_effect(command)

    def do(self, command: Command) -> None:
        if denial := self.mode.denial(command, self.game):
            self._emit(events.Refused(denial))
        elif self._has_effect(command):
            self._orders.append(command)
        self.update(0.0)

    def update(self, elapsed: float, timed: bool = True, speed: float = 1.0) -> None:
        """`timed` is whether the cards can be read. With a `speed` of 0, nothing is paced."""
        if timed and elapsed:
            self._orders.extend(self.mode.tick(elapsed))
        self._until_next -= elapsed * speed if speed else PACE_SECONDS
        if self._to_play and self._until_next <= 0 and not self._orders:
            move, *rest = self._to_play
            self._play(move, automatic=True)
            self._to_play, self._until_next = tuple(rest), PACE_SECONDS
        self._obey()
        if self.mode.watches:
            self._watch()
        self._advise(elapsed)

    def take_events(self) -> list[Event]:
        taken = list(self._events)
        self._events.clear()
        return taken

    def _has_effect(self, command: Command) -> bool:
        game, answers = self.game, self.answers
        match command:
            case commands.Undo() | commands.Restart():
                return game.cursor > self.mode.first_move
            case commands.Redo():
                return game.can_redo
            case commands.Rewind():
                return answers.loss is not None and answers.loss.rewind_to is not None
            case commands.AskHint() | commands.AskVerdict():
                return not game.position.won
            case commands.Reveal():
                return answers.can_reveal
            case commands.Dismiss():
                return bool(
                    answers.setback or (self._adviser.asked and (answers.hint or answers.loss))
                )
            case commands.Finish():
                return bool(self.finish) and not self._to_play
        return True

    def _obey(self) -> None:
        while self._orders:
            self._carry_out(self._orders.popleft())

    def _carry_out(self, order: Order) -> None:
        game, adviser = self.game, self._adviser
        match order:
            case commands.Play(move):
                self._play(move)
            case commands.Undo():
                self._jump(game.cursor - 1)
            case commands.Redo():
                self._jump(game.cursor + 1)
            case commands.Restart():
                self._jump(self.mode.first_move)
            case commands.Rewind() if self.answers.loss:
                self._help()
                self._jump(self.answers.loss.rewind_to or 0, rewound=True)
            case commands.AskHint() if suggestion := self.suggestion:
                self._play(suggestion)
            case commands.AskHint():
                self._help()
                adviser.wants_hint, adviser.setback = True, None
            case commands.AskVerdict():
                self._help()
                adviser.wants_verdict, adviser.setback = True, None
            case commands.Reveal():
                self._help()
                adviser.revealed = True
            case commands.Dismiss():
                adviser.dismiss()
            case commands.Finish():
                self._to_play, self._until_next = self.finish, 0.0
            case commands.PlayOut(line):
                self._to_play, self._until_next = line, PACE_SECONDS
            case commands.TakeBack(cursor):
                self._help()
                self._show(game.at(cursor).play())
                self._emit(events.TakenBack(self.game, game))
            case commands.BreakChain():
                self._tallies[game.cursor :] = [self.tally.without_chain()]
            case commands.Load(other):
                self._load(other)
                self._emit(events.Dealt(other))
            case commands.Announce(news):
                self._emit(events.Announced(news))

    def _play(self, move: Move, automatic: bool = False) -> None:
        before = self.game
        try:
            game = before.play(move)
        except IllegalMoveError as error:
            assert error.cause
            self._emit(events.Refused(error.cause))
            return
        del self._tallies[game.cursor :]
        self._first_watched = min(self._first_watched, before.cursor)
        self._show(game)
        self._emit(events.Moved(game, before.position, move, self.tally.last, automatic))

    def _jump(self, cursor: int, rewound: bool = False) -> None:
        before = self.position
        self._show(self.game.at(cursor))
        self._first_watched = cursor
        self._emit(events.Jumped(self.game, before, rewound))

    def _load(self, game: Game) -> None:
        self._tallies = tallies(game)
        self._first_watched = 0 if self.mode.watches_from_the_start else game.cursor
        self._show(game)

    def _show(self, game: Game) -> None:
        self.game = game
        for cursor in range(len(self._tallies), game.cursor + 1):
            move, result = game.moves[cursor - 1], game.positions[cursor]
            self._tallies.append(self._tallies[-1].after(move, result))
        self.finish = finish_line(game.position) or ()
        self._to_play = ()
        self._adviser = Adviser(game, self._findings, self.mode.first_move)
        self._findings.queue.hurry()

    def _emit(self, event: Event) -> None:
        self._events.append(event)
        self._orders.extend(self.mode.react(event))
        if isinstance(event, events.Moved | events.Jumped) and event.game.position.won:
            self._emit(events.Won(event.game))

    def _help(self) -> None:
        if self.mode.profile.note_help(self.game):
            self._emit(events.Helped())

    def _watch(self) -> None:
        while verdict := self._watcher.verdict(self.game, self._first_watched):
            self._emit(verdict)
            self._obey()
        for blamed in self._watcher.blames():
            if blamed.setback.game.undo().position == self.position:
                self._adviser.setback = blamed.setback
            self._emit(blamed)
            self._obey()

    def _advise(self, elapsed: float) -> None:
        before = self.answers
        self._adviser.update(self.mode.verdicts, elapsed)
        if self.answers != before:
            if self.answers.verdict:
                self._help()
            self._emit(events.Answered(self.answers))
            self._obey()
