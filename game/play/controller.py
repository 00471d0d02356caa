"""One game on the table: commands in, events out. The mode decides what is allowed and kept."""

from collections import deque

from game.analysis.tasks import Tasks
from game.coach import finish_line
from game.play import events
from game.play.adviser import Adviser
from game.play.answers import Answers
from game.play.commands import HELP, UNDOING, Command, Load, PlayOut, TakeBack
from game.play.events import Denial, Event
from game.play.mode import Mode
from game.play.move_check import check_position
from game.rules import Game, IllegalMoveError, Move, Position
from game.rules.score import Tally, tallies

# Between the moves that play themselves.
PACE_SECONDS = 0.24


class Controller:
    """A game being played, under the policy of a mode.

    Give it moves and commands with `do` and time with `update`, then `take_events`.
    """

    def __init__(self, mode: Mode) -> None:
        self.mode, self._session = mode, mode.session
        self._events: list[Event] = []
        # The moves that are about to play themselves.
        self.to_play: tuple[Move, ...] = ()
        self._until_next = 0.0
        self._check = Tasks()
        self._checked: Game | None = None
        self._verdicts: deque[events.Lost | events.Proven] = deque()
        # Only a loss after this many moves is the mode's to deal with.
        self._first_checked = 0
        self._taken_back: set[tuple[Position, Move]] = set()
        self._adviser = Adviser(mode.start, self._session.analysis)
        self._told = Answers()
        self._finish: tuple[Move, ...] | None = None
        self._load(mode.start)
        self.update(0.0)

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
    def chain(self) -> int:
        return self.mode.chain(self.tally)

    @property
    def seconds(self) -> float:
        return self.mode.clock.seconds

    @property
    def assisted(self) -> bool:
        win = self.mode.win
        return win.assisted if win else self._session.is_helped(self.game)

    @property
    def answers(self) -> Answers:
        return self._adviser.answers

    @property
    def dead_end(self) -> bool:
        return self._adviser.dead_end

    @property
    def thinking(self) -> bool:
        """Whether it waits for the analysis, for the player's sake or the mode's."""
        return self.answers.thinking or self._check.busy or bool(self._verdicts)

    @property
    def suggestion(self) -> Move | None:
        hint = self.answers.hint
        return self.mode.suggestion(self.game) or (hint.move if hint else None)

    def can(self, action: Move | Command) -> bool:
        """Whether the mode allows it and it would do something. The rules judge a move later."""
        return self._denial(action) is None and self._has_effect(action)

    def do(self, action: Move | Command) -> None:
        with self._session.playing(self.mode):
            if denial := self._denial(action):
                self._emit(events.Refused(denial))
            elif isinstance(action, Move):
                self._play(action)
            elif self._has_effect(action):
                self._carry_out(action)
            self._settle(0.0)

    def dismiss(self) -> bool:
        """Put away the answer that is showing. Returns whether there was one."""
        if showing := self._adviser.can_dismiss:
            self._adviser.dismiss()
            self.update(0.0)
        return showing

    def update(self, elapsed: float, timed: bool = True, speed: float = 1.0) -> None:
        """Let time pass. `timed` is whether the cards can be read, and so whether the clock runs.

        With a `speed` of 0, the moves that play themselves do not wait between them.
        """
        with self._session.playing(self.mode):
            if timed and elapsed:
                self.mode.tick(elapsed)
            self._until_next -= elapsed * speed if speed else PACE_SECONDS
            if self.to_play and self._until_next <= 0 and not self.mode.outbox:
                self._play_next()
            self._settle(elapsed)

    def take_events(self) -> list[Event]:
        taken, self._events = self._events, []
        return taken

    def close(self) -> None:
        for waiting in (self._check, self.mode.tasks):
            waiting.cancel()
        self._adviser.close()
        self._session.put_down(self.mode)

    def _denial(self, action: Move | Command) -> Denial | None:
        if isinstance(action, Move):
            return self.mode.denial(action, self.game)
        if action not in self.mode.allows:
            return Denial.NO_UNDO if action in UNDOING else Denial.NO_HELP
        if action is Command.VERDICT and self.mode.verdicts == "never":
            return Denial.VERDICTS_ARE_OFF
        return None

    def _has_effect(self, action: Move | Command) -> bool:
        game, answers = self.game, self.answers
        match action:
            case Command.UNDO | Command.RESTART:
                return game.cursor > self.mode.first_move
            case Command.REDO:
                return game.can_redo
            case Command.REWIND:
                return answers.loss is not None and answers.loss.rewind_to is not None
            case Command.HINT | Command.VERDICT:
                return not game.position.won
            case Command.REVEAL:
                return answers.can_reveal
            case Command.FINISH:
                return bool(self._finishing_moves()) and not self.to_play
            case Command.REVIEW:
                return bool(game.moves)
        return True

    def _finishing_moves(self) -> tuple[Move, ...]:
        """Searched for on demand, since a mode that has no Finish never asks."""
        if self._finish is None:
            self._finish = finish_line(self.position) or ()
        return self._finish

    def _carry_out(self, command: Command) -> None:
        if command is Command.HINT and (suggestion := self.suggestion):
            self._play(suggestion)
            return
        if command is Command.HINT and self.mode.hint():
            return
        if command in HELP:
            self._help()
        match command:
            case Command.UNDO:
                self._jump(self.game.cursor - 1)
            case Command.REDO:
                self._jump(self.game.cursor + 1)
            case Command.RESTART:
                self._jump(self.mode.first_move)
            case Command.REWIND if self.answers.loss:
                self._jump(self.answers.loss.rewind_to or 0, rewound=True)
            case Command.HINT:
                self._adviser.ask(hint=True)
            case Command.VERDICT:
                self._adviser.ask(verdict=True)
            case Command.REVEAL:
                self._adviser.reveal()
            case Command.FINISH:
                self.to_play = self._finishing_moves()
                self._play_next()

    def _settle(self, elapsed: float) -> None:
        """Pass messages between the mode, the move check and the adviser until none has more."""
        while True:
            if self.mode.outbox:
                self._obey(self.mode.outbox.popleft())
            elif self.mode.checks_moves and self._checked is not self.game:
                self._checked, report = self.game, self._verdicts.append
                analysis, first = self._session.analysis, self._first_checked
                self._check.start(check_position(analysis, self.game, first, self._barred, report))
            elif self._verdicts:
                verdict = self._verdicts.popleft()
                if self.mode.checks_moves:
                    self._emit(verdict)
            elif self._advise(elapsed):
                elapsed = 0.0
            else:
                return

    def _barred(self, position: Position) -> frozenset[Move]:
        """The moves from a position that the player has been told lose."""
        return frozenset(move for before, move in self._taken_back if before == position)

    def _obey(self, message: TakeBack | PlayOut | Load | events.ModeEvent) -> None:
        match message:
            case TakeBack(cursor, reason):
                was = self.game
                self._help()
                self._show(was.at(cursor).play())
                if reason and reason.game.cursor == cursor + 1:
                    self._taken_back.add((self.position, reason.explanation.move))
                    self._adviser.explain(reason)
                self._emit(events.TakenBack(self.game, was, reason))
            case PlayOut(line):
                self.to_play, self._until_next = line, PACE_SECONDS
            case Load(game):
                self._load(game)
                self._emit(events.Dealt(game))
            case events.ModeEvent():
                self._events.append(message)

    def _play(self, move: Move, automatic: bool = False) -> None:
        before = self.game
        try:
            game = before.play(move)
        except IllegalMoveError as error:
            assert error.cause
            self._emit(events.Refused(error.cause))
            return
        del self._tallies[game.cursor :]
        self._first_checked = min(self._first_checked, before.cursor)
        self._show(game)
        scoring = self.mode.scoring(move, self.tally)
        self._emit(events.Moved(game, before.position, move, scoring, automatic))

    def _play_next(self) -> None:
        move, *rest = self.to_play
        self._play(move, automatic=True)
        self.to_play, self._until_next = tuple(rest), PACE_SECONDS

    def _jump(self, cursor: int, rewound: bool = False) -> None:
        before = self.position
        self._show(self.game.at(cursor))
        self._first_checked = cursor
        self._emit(events.Jumped(self.game, before, rewound))

    def _load(self, game: Game) -> None:
        self._tallies = tallies(game)
        self._first_checked = game.cursor
        self._show(game)

    def _show(self, game: Game) -> None:
        self.game = game
        for cursor in range(len(self._tallies), game.cursor + 1):
            move, position = game.moves[cursor - 1], game.positions[cursor]
            self._tallies.append(self._tallies[-1].after(move, position))
        self._finish = None
        self.to_play = ()
        self._check.cancel()
        self._verdicts.clear()
        self._adviser.close()
        self._adviser, self._told = (
            Adviser(game, self._session.analysis, self.mode.first_move),
            Answers(),
        )

    def _emit(self, event: Event) -> None:
        self._events.append(event)
        self.mode.react(event)
        if isinstance(event, events.Moved | events.Jumped) and event.game.position.won:
            self._emit(events.Won(event.game))

    def _help(self) -> None:
        if self._session.give_help(self.game):
            self._emit(events.Helped())

    def _advise(self, elapsed: float) -> bool:
        """Returns whether the adviser had anything new to say."""
        self._adviser.update(self.mode.verdicts, elapsed)
        if self.answers == self._told:
            return False
        self._told = self.answers
        if self.answers.verdict:
            self._help()
        self._emit(events.Answered(self.answers))
        return True
