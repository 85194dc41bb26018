import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from support.pages import write_pages


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if chromium is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("chromium is not on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def browse(browser):
    """Open a page. The test fails if the page then complains or asks for anything."""
    page = browser.new_page(reduced_motion="reduce")
    events, opened = [], set()
    for event in ("console", "pageerror", "dialog"):
        page.on(event, lambda happened: events.append(str(happened)))
    page.on("request", lambda request: events.append(request.url))

    def browse(path, fragment=""):
        opened.add(path.as_uri())
        page.goto(path.as_uri() + fragment)
        return page

    yield browse
    page.close()
    assert set(events) == opened


@pytest.fixture
def visit(browse, tmp_path):
    """Write a report and open it."""

    def visit(results, games=(), history=(), fragment=""):
        write_pages(tmp_path, results, games, history)
        return browse(tmp_path / "report.html", fragment)

    return visit
