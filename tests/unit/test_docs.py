"""Checks that the manual's links, anchors and pictures lead somewhere, and that none is unused."""
import re

from builds import ROOT

PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])


def prose(page):
    return re.sub(r"(?ms)^ *```.*?^ *```", "", page.read_text(encoding="utf-8"))


def anchors(page):
    """As GitHub makes them from the headings."""
    return {re.sub(r"[^\w\- ]", "", heading).lower().replace(" ", "-")
            for heading in re.findall(r"(?m)^#+ (.*)", prose(page))}


def links(page):
    """Yields each link within the project as its text, its file and its anchor."""
    for link in re.findall(r'(?:\]\(|src=")([^)"]+)', prose(page)):
        if "://" not in link:
            name, _, anchor = link.partition("#")
            yield link, (page.parent / name).resolve() if name else page, anchor


def broken_links(page):
    return [link for link, file, anchor in links(page)
            if not file.is_file() or not file.stat().st_size
            or anchor and anchor not in anchors(file)]


def test_a_missing_file_anchor_or_picture_is_found(tmp_path):
    (tmp_path / "empty.png").touch()
    page = tmp_path / "a.md"
    page.write_text("# A pupil's page\n## 第一天\n```sh\n# Comment\n```\n"
                    "[x](#a-pupils-page) [x](a.md#第一天) [x](b.md) [x](a.md#comment)\n"
                    '<img src="none.png"> <img src="empty.png">', encoding="utf-8")
    assert broken_links(page) == ["b.md", "a.md#comment", "none.png", "empty.png"]


def test_no_link_is_broken():
    assert [f"{page.name}: {link}" for page in PAGES for link in broken_links(page)] == []


def test_the_readmes_list_every_page():
    listed = {file for readme in ROOT.glob("README*.md") for _, file, _ in links(readme)}
    assert set(PAGES) - listed == set()


def test_every_screenshot_is_on_a_page():
    shown = {file for page in PAGES for _, file, _ in links(page)}
    assert set(ROOT.glob("images/screenshots/*")) - shown == set()


def test_the_pages_that_the_sources_name_exist():
    sources = [file for folder in ("debian", "fonts", "include", "src", "systemd", "tests")
               for file in (ROOT / folder).rglob("*") if file.is_file()] + [ROOT / "Makefile"]
    named = {name.decode() for file in sources
             for name in re.findall(rb"docs/[\w/.-]+\.md", file.read_bytes())}
    assert named and [name for name in named if not (ROOT / name).is_file()] == []
