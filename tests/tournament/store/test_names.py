import ntpath
import unicodedata

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from bscore.tournament.store.names import file_stems


def test_a_name_that_every_system_takes_is_kept():
    names = ["odds", "O'Neil, Zoë", "=1+1", "[red]", "Alice", "v1.2", "console", "机器人"]
    assert list(file_stems(names).values()) == names


@pytest.mark.parametrize("name", ["CON", "nul.v2", "com1", "Aux ", "..", ".x", "", "a\udce9"])
def test_a_name_that_some_system_treats_specially_is_changed(name):
    assert file_stems([name])[name].startswith(("_", "a_"))


@settings(derandomize=True, max_examples=200)
@given(st.sets(st.text("aAé/\\:*_.~ \n\0e\u0301", max_size=4) | st.text(max_size=300), max_size=12))
@example({"net:file=nets/a.pt", "net:file=nets_a.pt", "a:x='../y'"})
@example({"é" * 200 + "a", "é" * 200 + "b"})
@example({"a/b", file_stems(["a/b"])["a/b"]})
def test_any_names_get_distinct_files_in_one_folder(names):
    stems = file_stems(names).values()
    assert len({unicodedata.normalize("NFD", stem).casefold() for stem in stems}) == len(names)
    for stem in stems:
        assert ntpath.basename(stem) == stem and len(stem.encode()) <= 220
        assert stem.isprintable() and not set(stem) & set('<>:"|?*')
