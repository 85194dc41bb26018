"""A program written against a release keeps working: nothing that it could use has gone."""

from pathlib import Path

import pytest

from support import surface

LISTS = sorted((Path(__file__).parents[1] / "cases").glob("release-*/surface.txt"))

#: What was changed on purpose. The changelog has the upgrade step.
CHANGED = {"default bscore.env.make end_together=False"}


@pytest.mark.parametrize(
    ("listing", "kinds"),
    [
        (surface.names, ("name", "base", "argument", "keyword", "default")),
        (surface.flags, ("flag", "operand")),
        (surface.json_keys, ("key", "column")),
    ],
    ids=["names and arguments", "flags", "JSON keys"],
)
def test_what_was_released_is_still_there(listing, kinds):
    lines = (line for file in LISTS for line in file.read_text().splitlines())
    released = {line for line in lines if line.partition(" ")[0] in kinds}
    assert released
    assert released - CHANGED - set(listing()) == set()
