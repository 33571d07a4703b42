import os
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def wheel():
    from spider_web.wheel import default_choice, find_wheel

    return find_wheel(default_choice())


@pytest.fixture(scope="session")
def bundle(request):
    """The site's files: those in the folder that SPIDER_SITE names, or else a new build."""
    from spider_web.archives import read_folder
    from spider_web.bundle import build_site

    if folder := os.environ.get("SPIDER_SITE"):
        assert Path(folder, "index.html").is_file(), f"SPIDER_SITE: no site in {folder}"
        return read_folder(Path(folder))
    return build_site(request.getfixturevalue("wheel"))
