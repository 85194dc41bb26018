"""The harness gives each of its words one meaning."""

import ast
from collections import defaultdict
from pathlib import Path

import bscore.tournament


def test_no_two_classes_share_a_name_but_one_for_each_game():
    harness, places = Path(bscore.tournament.__file__).parent, defaultdict(set)
    for file in harness.rglob("*.py"):
        place = file.relative_to(harness).as_posix().replace("cheat", "poker")
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.ClassDef):
                places[node.name.lstrip("_")].add(place)
    assert len(places) > 100
    assert {name: files for name, files in places.items() if len(files) > 1} == {}
