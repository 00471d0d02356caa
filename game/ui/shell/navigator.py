"""Every way from one scene to another. Scenes are imported on first use, to keep launch quick."""

from collections.abc import Callable
from itertools import takewhile
from typing import TYPE_CHECKING

import pygame

from game.play.deals import Deal
from game.rules import Game, NotationError, Variant, format_game
from game.rules.reader import read_pasted
from game.ui.wording import deal_words, loss_warning

if TYPE_CHECKING:
    from game.ui.scenes.table import TableScene
    from game.ui.shell.app import App


class Navigator:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._session = app.session

    @property
    def variant(self) -> Variant:
        """That of the game on the table, else the one chosen on the menu."""
        sittings = [scene.sitting for scene in self._app.stack if scene.sitting]
        return sittings[-1].deal.variant if sittings else self._session.variant

    def menu(self) -> None:
        from game.ui.scenes.menu import MenuScene

        self._app.show(MenuScene(self._app))

    def resume(self, deal_out: bool = False) -> None:
        from game.ui.scenes.menu import MenuScene
        from game.ui.scenes.table import TableScene

        if sitting := self._session.sitting:
            self._app.show(MenuScene(self._app), TableScene(self._app, sitting, deal_out))

    def open_deal(self, deal: Deal) -> None:
        """Asks first if that would end the attempt under way."""
        if ending := self._session.would_end(deal):
            opening = f"the {deal_words(deal)}" if deal.daily else deal_words(deal)
            text = f"You are about to open {opening}. {loss_warning(ending.deal)}"
            self.confirm("Leave your game?", text, "Leave it", lambda: self.start(deal))
        else:
            self.start(deal)

    def start(self, deal: Deal) -> None:
        self.resume(deal_out=not self._session.open(deal).started)

    def open_game(self, game: Game) -> None:
        if game.moves:
            self.practise(game)
        else:
            self.open_deal(self._session.deal_of(game))

    def practise(self, game: Game) -> None:
        from game.ui.scenes.table import TableScene

        app = self._app
        # One practice game at a time: a new one replaces the last, and all that it led to.
        beneath = takewhile(
            lambda s: not (s.overlay or (s.sitting and s.sitting.practice)), app.stack
        )
        app.show(*beneath, TableScene(app, self._session.practise(game)))

    def confirm(self, title: str, text: str, yes: str, action: Callable[[], object]) -> None:
        from game.ui.scenes.dialogs import ConfirmDialog

        self._app.push(ConfirmDialog(self._app, title, text, yes, action))

    def new_deal(self) -> None:
        from game.ui.scenes.new_deal import NewDealDialog

        self._app.push(NewDealDialog(self._app))

    def deal_by_number(self) -> None:
        from game.ui.scenes.new_deal import NumberDialog

        self._app.push(NumberDialog(self._app))

    def pause(self) -> None:
        from game.ui.scenes.dialogs import PauseScene

        self._app.push(PauseScene(self._app))

    def more(self, table: "TableScene") -> None:
        from game.ui.scenes.dialogs import MoreDialog

        self._app.push(MoreDialog(self._app, table.sitting.game))

    def win(self, table: "TableScene") -> None:
        from game.ui.scenes.win import WinScene

        if table.sitting.win:
            self._app.push(WinScene(self._app, table, table.sitting.win))

    def review(self, game: Game) -> None:
        from game.ui.scenes.review import ReviewScene

        self._session.note_review(game)
        self._app.push(ReviewScene(self._app, game))

    def stats(self) -> None:
        from game.ui.scenes.stats import StatsScene

        self._app.push(StatsScene(self._app))

    def history(self) -> None:
        from game.ui.scenes.history import HistoryScene

        self._app.push(HistoryScene(self._app))

    def daily(self) -> None:
        from game.ui.scenes.daily import DailyScene

        self._app.push(DailyScene(self._app))

    def settings(self) -> None:
        from game.ui.scenes.settings import SettingsScene

        self._app.push(SettingsScene(self._app))

    def help(self) -> None:
        from game.ui.scenes.help import HelpScene

        if not isinstance(self._app.scene, HelpScene):
            self._app.push(HelpScene(self._app))

    def tutorial(self) -> None:
        from game.ui.scenes.menu import MenuScene
        from game.ui.scenes.tutorial import TutorialScene

        self._app.change(tutorial_offered=True)
        self._app.show(MenuScene(self._app), TutorialScene(self._app))

    def copy(self, game: Game) -> None:
        self.copy_text(format_game(game), "Copied the game as text")

    def copy_text(self, text: str, done: str) -> None:
        try:
            pygame.scrap.put_text(text)
        except pygame.error as error:
            done = f"Cannot copy: {error}"
        self._app.say(done)

    def pasted_game(self) -> Game:
        try:
            return read_pasted(pygame.scrap.get_text(), self.variant)
        except (pygame.error, UnicodeError):
            raise NotationError("the clipboard does not hold text") from None

    def paste(self) -> None:
        try:
            self.open_game(self.pasted_game())
        except NotationError as error:
            self._app.say(f"Cannot open what was pasted: {error}")
