"""A program written against a release keeps working: nothing that it could use has gone."""

from pathlib import Path

import pytest

from support import surface

RELEASED = (Path(__file__).parents[1] / "cases/release-1/surface.txt").read_text().splitlines()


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
    released = {line for line in RELEASED if line.partition(" ")[0] in kinds}
    assert released
    assert released - set(listing()) == set()
