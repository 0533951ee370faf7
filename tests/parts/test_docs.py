"""The docs' links lead somewhere, and so does each docs path that the source names."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").rglob("*.md"))]
SOURCE_FOLDERS = ("edge_tutor", "bench", "scripts", "tests", ".ci")
SOURCE_SUFFIXES = {"", ".py", ".js", ".html", ".sh", ".yaml", ".md"}


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.S)


def anchors(page):
    """The anchors that GitHub gives a page's headings."""
    headings = re.findall(r"^#+ (.+)$", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def resolves(link, page):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_relative_link_and_anchor_resolves(page):
    links = re.findall(r"\]\((?!\w+:)([^)\s]+)\)", prose(page))
    assert [link for link in links if not resolves(link, page)] == []


def test_every_docs_path_in_the_source_exists():
    named = {
        link
        for folder in SOURCE_FOLDERS
        for file in (ROOT / folder).rglob("*")
        if file.is_file() and file.suffix in SOURCE_SUFFIXES
        for link in re.findall(
            r"(?<![\w/])docs/[\w./-]+\.\w+(?:#[\w-]+)?", file.read_text(encoding="utf-8", errors="replace")
        )
    }
    assert named
    assert [link for link in named if not resolves(link, ROOT / "README.md")] == []
