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


def broken_words(page):
    """The words in headings that run over two lines."""
    return page.evaluate(
        r"""() => [...document.querySelectorAll('h1, h2, h3, th, dt, .title')].flatMap(box => {
            const texts = document.createTreeWalker(box, NodeFilter.SHOW_TEXT), broken = [];
            for (let text; (text = texts.nextNode()); )
                for (const word of text.data.matchAll(/[\p{L}\d]+/gu)) {
                    const range = new Range();
                    range.setStart(text, word.index);
                    range.setEnd(text, word.index + word[0].length);
                    const wraps = getComputedStyle(text.parentElement).whiteSpace !== 'nowrap';
                    if (wraps && range.getClientRects().length > 1) broken.push(word[0]);
                }
            return broken;
        })"""
    )
