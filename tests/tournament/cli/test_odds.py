"""`bscore odds`."""

import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

from bscore import LADDER, Rung, chance
from bscore.tournament.cli.odds import odds


def printed(*arguments):
    result = CliRunner().invoke(odds, arguments, catch_exceptions=False)
    assert result.exit_code == 0
    return result.stdout


def cells(table):
    rows = table.splitlines()[3:-2]
    assert [row[:15].strip() for row in rows] == [str(rung) for rung in Rung]
    return [cell for row in rows for cell in row.split()[-12:]]


@pytest.mark.parametrize(("hand", "unknown"), [("Kh 2c", 5), ("", 0), ("9d", 30), ("As", 51)])
def test_the_table_fits_a_terminal_and_never_rounds_to_certainty(hand, unknown):
    table = printed(hand, "--unknown", str(unknown))
    assert max(map(len, table.splitlines())) < 80
    assert table.splitlines()[2].split() == list("3456789TJQKA")
    for bid, cell in zip(LADDER, cells(table), strict=True):
        percent = 100 * chance(bid, hand, unknown)
        assert (cell == "-", cell == "100") == (percent == 0, percent == 100)
        if cell in ("<0.1", ">99"):
            assert percent < 0.1 if cell == "<0.1" else percent > 99
        elif cell != "-":
            assert float(cell) == pytest.approx(percent, abs=0.05 if "." in cell else 0.5)


def test_json_holds_the_exact_chances():
    assert json.loads(printed("K♥", "2c", "--unknown=5", "--json")) == {
        "format": 1,
        "hand": "2c Kh",
        "unknown": 5,
        "chances": {str(bid): chance(bid, "Kh 2c", 5) for bid in LADDER},
    }


@pytest.mark.parametrize(
    ("hand", "unknown", "message"),
    [("Kh 1c", "5", '"1c" is not a card'), ("Kh", "52", "the deck has only 51 left")],
)
def test_bad_input_gets_one_line(hand, unknown, message):
    command = [sys.executable, "-c", "from bscore.tournament.cli import main; main()", "odds"]
    done = subprocess.run([*command, hand, "--unknown", unknown], capture_output=True, text=True)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert message in done.stderr
