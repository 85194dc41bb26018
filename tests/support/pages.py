"""Reading a page in the browser."""

from bscore.tournament.games import SUPPORT
from bscore.tournament.report.files import write_report


def texts(page, selector):
    return page.locator(selector).all_text_contents()


def overflowing(page):
    """The parts of a page that are wider than the room they have."""
    return page.evaluate(
        """() => [document.documentElement, ...document.querySelectorAll('.panel')]
        .filter(box => box.scrollWidth > box.clientWidth).map(box => box.className)"""
    )


def write_pages(folder, results, games=(), history=(), **options):
    return write_report(folder, results, games, SUPPORT[results["game"]], history, **options)
