"""The tools that make and measure the shipped lists of deals."""

from random import Random

import pytest

from game.rules import SCORPION, VARIANTS, deal
from game.solver import Verdict
from game.solver.catalogue import (
    level_of,
    listed,
    path_of,
)
from game.solver.search import search
from tools import bench_solver, make_catalogue

every_variant = pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)


@every_variant
@pytest.mark.parametrize("listing", ["new", "daily"])
def test_a_sample_is_quickly_won_and_rightly_graded(variant, listing):
    for number in Random(listing).sample(list(listed(variant, listing)), 8):
        outcome = search(deal(variant, number), max_tables=make_catalogue.TABLES_TO_STAY)
        assert outcome.verdict is Verdict.WINNABLE, number
        assert make_catalogue.grade(variant, number) == level_of(variant, number)


def test_the_generator_refuses_to_replace_a_daily_list():
    before = path_of(SCORPION, "daily").read_bytes()
    with pytest.raises(SystemExit, match="frozen"):
        make_catalogue.main(["daily"])
    assert path_of(SCORPION, "daily").read_bytes() == before


@every_variant
def test_the_generator_finds_the_shipped_deals_again(variant):
    found = make_catalogue.new_deals(variant, 1)
    assert len(found) == 3
    assert all(level_of(variant, number) == level for number, level in found)


def test_the_benchmark_reports_the_solver_beside_the_baseline(capsys, monkeypatch):
    monkeypatch.setattr(bench_solver, "BASELINE_POSITIONS", 200)
    bench_solver.main(["--variant=scorpion", "--count=10", "--baseline=2", "--seconds=60"])
    output = capsys.readouterr().out
    assert "scorpion 1-10: 2 winnable, 8 lost, 0 unknown" in output
    assert "unpruned" in output
