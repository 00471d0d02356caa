"""Each way of installing gives a game that plays far from the checkout."""

import subprocess
import sys
import venv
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


@pytest.mark.parametrize("kind", ["wheel", "sdist", "git"])
def test_an_install_plays_every_mode(desktop, launch, sources, kind, tmp_path, data_folder):
    place = tmp_path / "mes jeux à moi"
    venv.create(place, symlinks=True)
    pip = [sys.executable, "-m", "pip", "--python", place / "bin/python"]
    subprocess.run([*pip, "install", "--quiet", "--no-compile", sources[kind]], check=True)
    start = partial(launch, command=[place / "bin/scorpion"], cwd="/")
    go_on_from_the_first_release(desktop, start, data_folder)
    live = start("--daily", *SMALL)
    assert live.win_by_hints().daily
    assert live.quit() == 0
