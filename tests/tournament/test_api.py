"""`bscore.tournament.run` in a program or a notebook."""

import pickle

import pytest

from bscore.tournament import TournamentError, run
from support.contests import doing, write


def test_results_show_as_a_table_and_pickle_as_a_plain_dictionary(tmp_path):
    results = run(["house:odds", "house:chaos"], rounds=4, out=tmp_path / "run")
    shown = results._repr_mimebundle_(include=None, exclude=None)
    assert "<table" in shown["text/html"] and "Win rate" in shown["text/plain"]
    assert results["seed"] not in str(shown)
    copy = pickle.loads(pickle.dumps(results))
    assert (type(copy), copy) == (dict, results)


def test_debug_plays_in_this_process_and_stops_at_the_first_fault(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(
        write(tmp_path, {"loud.py": doing("print('here')"), "bad.py": doing("1 / 0")})
    )
    results = run(["loud.py", "house:odds"], rounds=2, debug=True)
    assert "here" in capsys.readouterr().out
    assert results["timing"]["folder"] is None and not (tmp_path / "runs").exists()
    with pytest.raises(TournamentError, match="stopped at the first fault, by bad"):
        run(["bad.py", "house:odds"], debug=True)
