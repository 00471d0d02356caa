"""What the upgrade to format 3 works out from older records: scores, trophies and blame."""

from functools import lru_cache
from sqlite3 import Connection
from typing import Any

from game.coach import Blame
from game.store.culprits import culprit_of, knot_of, read_game
from game.store.records import tally_moves

# The first release stored no scores, and a game that was restarted and then left with no cursor.
SCORES = """
    UPDATE attempts SET cursor = length(moves) - length(replace(moves, ' ', '')) + 1
        WHERE result = 'lost' AND cursor = 0 AND moves != '';
    UPDATE attempts SET score = score_of(variant, number, moves, cursor),
        longest_chain = chain_of(variant, number, moves, cursor)
        WHERE finished IS NOT NULL AND score IS NULL;
    DROP INDEX unscored;
"""

# Format 2 stored no trophies, so these are its rules. They stay as they are when today's change.
TROPHIES = """
    CREATE TABLE earned (id TEXT PRIMARY KEY);
    INSERT INTO earned SELECT DISTINCT 'win-' || variant FROM attempts WHERE result = 'won'
        AND variant IN ('scorpion', 'wasp', 'scorpion-ii', 'three-blind-mice');
    WITH unaided AS (SELECT level, variant, flawless, longest_chain, score, seconds FROM attempts
            WHERE result = 'won' AND assisted = 0),
        streaks AS (SELECT sum(result = 'won' AND assisted = 0)
                OVER (PARTITION BY variant ORDER BY finished ROWS 4 PRECEDING) AS wins_in_five
            FROM attempts WHERE finished IS NOT NULL AND result IN ('won', 'lost')),
        days AS (SELECT variant, julianday(daily) AS day,
                julianday(coalesce(local_day, date(started, 'localtime'))) AS own_day,
                dense_rank() OVER (PARTITION BY variant ORDER BY daily) AS place
            FROM attempts WHERE result = 'won' AND daily = substr(started, 1, 10)),
        followed AS (SELECT DISTINCT a.variant, a.place FROM days AS a
            JOIN days AS b ON b.variant = a.variant AND b.place = a.place + 1
            WHERE b.day - a.day = 1 OR b.own_day - a.own_day = 1),
        weeks AS (SELECT place - lag(place, 5) OVER (PARTITION BY variant ORDER BY place) AS span
            FROM followed),
        solved AS (SELECT kind, first_try FROM progress WHERE solved = 1),
        rules (id, met) AS (VALUES
            ('unaided', (SELECT 1 FROM unaided)),
            ('flawless', (SELECT 1 FROM unaided WHERE flawless = 1)),
            ('climber', (SELECT count(DISTINCT level) = 3 FROM unaided WHERE level != 'any')),
            ('flawless-hard', (SELECT 1 FROM unaided WHERE flawless = 1 AND level = 'hard')),
            ('all-rounder', (SELECT count(DISTINCT variant) = 4 FROM unaided WHERE level = 'hard')),
            ('chain', (SELECT 1 FROM unaided WHERE longest_chain >= 8)),
            ('long-chain', (SELECT 1 FROM unaided WHERE longest_chain >= 12)),
            ('high-score', (SELECT 1 FROM unaided WHERE score >= 20000)),
            ('swift', (SELECT 1 FROM unaided WHERE seconds < 180)),
            ('streak', (SELECT 1 FROM streaks WHERE wins_in_five = 5)),
            ('wild', (SELECT 1 FROM unaided WHERE level = 'any')),
            ('comeback', (SELECT 1 FROM attempts GROUP BY variant, number
                HAVING min(CASE result WHEN 'lost' THEN finished END)
                    < max(CASE result WHEN 'won' THEN finished END))),
            ('daily-week', (SELECT 1 FROM weeks WHERE span = 5)),
            ('daily-month', (SELECT count(DISTINCT day) >= 30 FROM days)),
            ('sting-survivor', (SELECT 1 FROM runs WHERE deals >= 3)),
            ('sting-master', (SELECT 1 FROM runs WHERE deals >= 8)),
            ('sting-untouched', (SELECT 1 FROM runs WHERE deals >= 3 AND finished AND stings = 0)),
            ('scholar', (SELECT count(*) >= 6 FROM solved WHERE kind = 'lesson')),
            ('sharp-eye', (SELECT count(*) >= 25 FROM solved WHERE kind = 'puzzle' AND first_try)),
            ('wiser', (SELECT count(*) >= 5 FROM solved WHERE kind = 'mistake')))
    INSERT INTO earned SELECT id FROM rules WHERE met;
"""

# Format 2 called both a blunder and a risk a mistake.
LOSING_MOVES = """
    CREATE TABLE losing_moves (
        source TEXT,
        owner INTEGER,
        place INTEGER,
        game TEXT,
        blame TEXT,
        puzzle TEXT,
        number INTEGER,
        culprit TEXT,
        PRIMARY KEY (source, owner, place)
    );
    INSERT INTO losing_moves SELECT source, owner, place, game, blame_of(game, blame), puzzle,
        number_of(game, blame), culprit_of(game, blame) FROM slips;
    DROP TABLE slips;
    CREATE INDEX culprits ON losing_moves (culprit) WHERE culprit IS NOT NULL;
    CREATE TABLE knots (
        attempt INTEGER,
        pattern TEXT,
        offered INTEGER,
        tied INTEGER,
        PRIMARY KEY (attempt, pattern)
    );
"""


def _told_apart(text: Any, blame: Any) -> tuple[Any, int | None, str | None]:
    """A losing move's blame, its deal's number and its culprit."""
    game = read_game(text)
    number = game.number if game else None
    if game and knot_of(game):
        return Blame.BLUNDER.value, number, culprit_of(game)
    return Blame.RISK.value if blame == "mistake" else blame, number, None


def add_functions(connection: Connection) -> None:
    """Define the SQL functions that SCORES and LOSING_MOVES call."""

    @lru_cache(maxsize=1)
    def tally(*game: Any) -> tuple[int, int]:
        return tally_moves(*game)

    connection.create_function("score_of", 4, lambda *game: tally(*game)[0])
    connection.create_function("chain_of", 4, lambda *game: tally(*game)[1])
    told_apart = lru_cache(maxsize=1)(_told_apart)
    connection.create_function("blame_of", 2, lambda *row: told_apart(*row)[0])
    connection.create_function("number_of", 2, lambda *row: told_apart(*row)[1])
    connection.create_function("culprit_of", 2, lambda *row: told_apart(*row)[2])
