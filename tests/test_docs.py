"""The manual's examples run, and its links lead somewhere."""

import re
import textwrap
from pathlib import Path

import pytest

from spider import Deal
from spider.rules.variants import Variant
from spider.solver.solve import solve_in_time

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def python_example(page):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    return textwrap.dedent(re.search(r"```python\n(.*?)\n *```", text, re.DOTALL)[1])


def test_the_python_example_runs():
    scope = {}
    exec(python_example("reference.md"), scope)
    assert scope["position"].moves == 1


def test_the_example_variant_needs_only_its_row():
    variant = eval(python_example("architecture.md"), {"Variant": Variant})
    position = Deal(variant, 1, "hello").start()
    for move in solve_in_time(position, 1, lambda: 0).moves:
        position = position.play(move)
    assert position.status == "won"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_between_pages(page):
    links = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
