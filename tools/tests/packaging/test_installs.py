"""Each way of installing gives a game that plays far from the checkout."""

import subprocess
import sys
import tarfile
import venv
import zipfile
from functools import partial

import pytest

from tests.window.support import SMALL
from tools.shipping import ROOT
from tools.tests.packaging.tryout import go_on_from_the_first_release

pytestmark = pytest.mark.release


@pytest.fixture(scope="module")
def sources(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    subprocess.run([sys.executable, "-m", "build", "--outdir", folder, ROOT], check=True)
    (wheel,), (sdist,) = folder.glob("*.whl"), folder.glob("*.tar.gz")
    return {"wheel": wheel, "sdist": sdist, "git": f"git+{ROOT.as_uri()}"}


def tracked(*folders):
    listed = subprocess.check_output(["git", "ls-files", *folders], cwd=ROOT, text=True)
    return set(listed.splitlines())


def test_the_wheel_holds_the_game_and_its_assets_and_nothing_else(sources):
    with zipfile.ZipFile(sources["wheel"]) as wheel:
        held = {name for name in wheel.namelist() if ".dist-info/" not in name}
    assert held == tracked("game") | {f"game/{name}" for name in tracked("assets")}


def test_the_sdist_holds_the_whole_project(sources):
    with tarfile.open(sources["sdist"]) as sdist:
        held = {name.partition("/")[2] for name in sdist.getnames()}
    assert tracked() - held == set()


@pytest.mark.parametrize("kind", ["wheel", "sdist", "git"])
def test_an_install_plays_every_mode(desktop, launch, sources, kind, tmp_path, data_folder):
    place = tmp_path / "mes jeux à moi"
    venv.create(place, symlinks=True)
    pip = [sys.executable, "-m", "pip", "--python", place / "bin/python"]
    subprocess.run([*pip, "install", "--quiet", "--no-compile", sources[kind]], check=True)
    if kind == "sdist":
        # As on a system for which it has no wheel.
        subprocess.run([*pip, "uninstall", "--quiet", "--yes", "accesskit"], check=True)
    start = partial(launch, command=[place / "bin/scorpion"], cwd="/")
    go_on_from_the_first_release(desktop, start, data_folder)
    live = start("--daily", *SMALL)
    assert live.win_by_hints().daily
    assert live.quit() == 0
