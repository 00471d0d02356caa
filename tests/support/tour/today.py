"""Today, the badges and "Getting better", for a player of some months."""

import random
from collections.abc import Iterator
from datetime import timedelta

from game.coach.patterns import Pattern
from game.rules import SCORPION, Game
from game.solver import solve
from tests.support.driver import NOON, Driver
from tests.support.plays import finish_run, save_challenges, save_knots, win

ATTEMPTS = 400


def stops(player: Driver) -> Iterator[str]:
    _play_for_months(player)
    player.press("today")
    yield "today"
    player.press("2026-07-23")
    player.press("badge")
    yield "today-badges"
    player.key("escape")
    player.press("stats")
    player.press("page", "progress")
    yield "stats-progress"
    start = Game.start(SCORPION, player.session.todays_deal(SCORPION).number)
    win(player, start.play(*solve(start.position).line))
    if player.app.scene.celebrating:
        player.key("return")
    yield "result-daily"


def _play_for_months(player: Driver) -> None:
    chance, store = random.Random(3), player.session.store
    with store.transaction():
        save_challenges(player, NOON.date(), 3)
        for days_ago in range(1, 130):
            day = NOON.date() - timedelta(days_ago)
            if chance.random() < {7: 0.8, 6: 1, 5: 0.4}.get(day.month, 0.3):
                stars = chance.choices((2, 3), k=chance.choice((2, 3, 3)))
                save_challenges(player, day, *stars)
                finish_run(player, int(f"{day:%Y%m%d}"), chance.randrange(10), score=days_ago * 970)
        for age, row in enumerate(store.history(SCORPION, None, 0, 260)):
            save_knots(player, row.id, Pattern.RING, 2, chance.random() < 0.2 + age / 300)
