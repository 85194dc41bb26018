"""A store that is damaged, shared or stalled."""

import itertools
import random
import re
import shutil
import sqlite3
from contextlib import closing

import pytest

from bscore.tournament import TournamentError
from bscore.tournament.store.folder import RunFolder
from support.contests import play, untimed
from support.pile import contents

SETTINGS = {"bots": ["house:odds", "house:honest", "house:bluffer"], "rounds": 600}


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    folder = tmp_path_factory.mktemp("original")
    return folder / "run", play(folder, **SETTINGS)


@pytest.fixture
def run(original, tmp_path):
    return shutil.copytree(original[0], tmp_path / "run")


def change(run, statement):
    with closing(sqlite3.connect(run / "run.sqlite")) as store, store:
        assert store.execute(statement).rowcount == 1


def test_no_flipped_bit_changes_the_standings_in_silence(original, run):
    sound, rng, noticed = (run / "run.sqlite").read_bytes(), random.Random(1), 0
    for place in rng.sample([place for place, byte in enumerate(sound) if byte], 400):
        damaged = bytearray(sound)
        damaged[place] ^= 1 << rng.randrange(8)
        (run / "run.sqlite").write_bytes(damaged)
        try:
            with RunFolder.read(run) as folder:
                results = folder.results()
        except TournamentError:
            results = {"finished": False}
        noticed += not results["finished"]
        assert not results["finished"] or results["standings"] == original[1]["standings"]
    assert noticed > 50


@pytest.mark.parametrize(
    "damage",
    [
        """UPDATE legs SET json = replace(json, '"capped":0', '"capped":1') WHERE position = 1""",
        "UPDATE recordings SET games = substr(games, 2) WHERE rowid = 1",
    ],
    ids=["sums", "recorded games"],
)
def test_a_damaged_leg_is_played_again(original, run, damage, caplog):
    change(run, damage)
    mended = play(run.parent, **SETTINGS)
    assert (mended["timing"]["legs_played"], untimed(mended)) == (1, untimed(original[1]))
    assert "1 of the stored legs" in caplog.text


def test_a_damaged_seed_is_never_played_on(run):
    change(run, """UPDATE facts SET json = replace(json, '"1"', '"3"') WHERE name = 'contest'""")
    with pytest.raises(TournamentError, match="is damaged"):
        play(run.parent, **SETTINGS, seed=None)


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE facts SET name = 'contesu' WHERE name = 'contest'",
        "UPDATE facts SET name = 'histopy' WHERE name = 'history'",
        "UPDATE facts SET name = CAST(name AS BLOB) || x'01' WHERE name = 'history'",
        "DELETE FROM facts WHERE name = 'contest'",
        "DELETE FROM facts WHERE name = 'history'",
    ],
)
def test_a_fact_that_has_gone_is_never_made_anew(run, damage):
    change(run, damage)
    before = contents(run)
    with pytest.raises(TournamentError, match="is damaged"):
        play(run.parent, **SETTINGS, seed=None)
    assert contents(run) == before


def test_an_emptied_store_is_not_taken_for_a_new_run(run):
    (run / "run.sqlite").write_bytes(b"")
    with pytest.raises(TournamentError, match="is damaged: it is empty"):
        play(run.parent, **SETTINGS, seed=None)


def test_no_flipped_bit_in_a_name_or_a_header_changes_the_seed_or_the_history(run):
    def facts():
        with RunFolder.claim(run) as folder:
            return folder.store.contest(), folder.store.history()

    expected, sound, refused = facts(), (run / "run.sqlite").read_bytes(), 0
    names = re.finditer(rb"(?s).{4}(contest|history)", sound)
    places = [*range(100, 108), *range(4096, 4110), *(n for at in names for n in range(*at.span()))]
    for place, bit in itertools.product(places, range(8)):
        damaged = bytearray(sound)
        damaged[place] ^= 1 << bit
        (run / "run.sqlite").write_bytes(damaged)
        try:
            assert facts() == expected
        except TournamentError:
            refused += 1
    assert refused > 100


def test_a_stalled_reader_blocks_no_runner_and_keeps_its_picture(run):
    with RunFolder.read(run) as reader:
        expected, games = list(reader.games()), reader.games()
        first = next(games)
        assert play(run.parent, **SETTINGS | {"rounds": 700})["timing"]["legs_played"] == 3
        assert [first, *games] == expected


def test_the_store_keeps_no_write_ahead_log(run):
    with closing(sqlite3.connect(run / "run.sqlite")) as store:
        store.execute("PRAGMA journal_mode = WAL")  # As a killed runner of the release left it.
    with RunFolder.claim(run):
        assert (run / "run.sqlite").read_bytes()[18:20] == b"\1\1"


def test_junk_in_the_lock_file_stops_nothing(run):
    (run / "runner.lock").write_text("not a database, though long enough to be taken for one" * 9)
    assert play(run.parent, **SETTINGS)["timing"]["legs_played"] == 0
