"""The players that choose fair deals, their generator, and the coach's benchmark."""

from random import Random

from game.rules import SCORPION, deal
from game.rules.levels import HARD
from game.solver import catalogue
from game.solver.catalogue import listed
from tools import bench_coach, make_fair, players

FAIR = listed(SCORPION, "fair")


def test_a_careful_player_wins_fair_deals_and_a_random_one_does_not():
    assert len(FAIR) >= 500
    rng = Random("fresh")
    starts = [deal(SCORPION, number) for number in rng.sample(list(FAIR), 40)]
    assert sum(players.wins_at_random(start, rng) for start in starts * 3) <= 0.15 * 120
    assert sum(players.wins(players.careful, start, rng) for start in starts[:3]) >= 2


def test_the_generator_resumes_and_keeps_the_size_of_the_list(tmp_path, monkeypatch):
    before = listed(SCORPION, "new")
    inside = next(number for number in before if before[number] == HARD)
    outside = max(before) + 1
    (tmp_path / "scorpion.txt").write_text(f"{inside} True\n7 False\n{outside} True\n")
    monkeypatch.setattr(make_fair, "LOGS", tmp_path)
    monkeypatch.setattr(make_fair, "path_of", lambda _, listing: tmp_path / listing)
    make_fair.main(["--count=2"])
    fair, new = (dict(catalogue.decode((tmp_path / n).read_bytes())) for n in ("fair", "new"))
    assert fair == {inside: HARD, outside: HARD}
    assert len(new) == len(before) and new.keys() - before.keys() == {outside}
    assert [before[number] for number in before.keys() - new.keys()] == [HARD]


def test_the_benchmark_reports_on_known_losses(capsys):
    bench_coach.main(["known", "--count=3"])
    output = capsys.readouterr().out
    assert "3 losses" in output and "clear blames that agree: 1 of 1" in output
