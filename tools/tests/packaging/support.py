from tools.shipping import ROOT
from tools.shipping.archive import download_name


def download(ending):
    file = ROOT / "dist" / download_name(ending)
    assert file.is_file(), "run `python -m tools.package` first"
    return file
