"""How the time for intake and screening grows with the number of submissions."""

from pathlib import Path

import pytest

from bscore.tournament.engine.session import open_session
from bscore.tournament.entrants.discovery import discover
from bscore.tournament.entrants.snapshot import snapshot
from bscore.tournament.intake import take_in
from bscore.tournament.settings import Settings
from support.contests import write
from support.pile import signed, zipped
from support.workloads import cpu_of_all_processes

FEW, MANY = 200, 1000


def download(count):
    """Canvas files and zips, Moodle folders and Gradescope folders in turn, and a roster."""
    files, metadata, roster = {}, [], ["id,name"]
    for n in range(1, count + 1):
        bot = signed(n) + "import aid\n"
        files |= [
            {f"s{n}_{n}_{n}0_bot.py": bot, f"s{n}_{n}_{n}1_aid.py": ""},
            {f"s{n}_{n}_{n}0_hw.zip": zipped({"hw/main.py": bot, "hw/aid.py": ""})},
            {f"S {n}_{n}_assignsubmission_file_/bot.zip": zipped({"bot.py": bot, "aid.py": ""})},
            {f"submission_{n}/hw/bot.py": bot, f"submission_{n}/hw/aid.py": ""},
        ][n % 4]
        metadata.append(f"submission_{n}:\n  :submitters:\n  - :name: S {n}\n    :sid: '{n}'")
        roster.append(f"{n},Student {n}")
    return files | {"submission_metadata.yml": "\n".join(metadata), "class.csv": "\n".join(roster)}


def flat_field(count):
    return {f"bot{n}.py": signed(n) for n in range(count)}


def cpu_of(work):
    began = cpu_of_all_processes()
    work()
    return cpu_of_all_processes() - began


def costs(folder: Path, count):
    """The seconds of CPU for each submission, by stage."""
    settings = Settings(jobs=1)
    sent, flat = write(folder / "sent", download(count)), write(folder / "flat", flat_field(count))

    def screen():
        with open_session(discover([folder / "bots"], settings.game).bots, settings) as session:
            assert len(session.require_all()) == count

    def copy():
        copies = snapshot(discover([flat], settings.game).bots, folder / "shelf", frozenset())
        assert len({bot.digest for bot in copies}) == count

    stages = {
        "Intake": lambda: take_in(sent, folder / "bots", sent / "class.csv"),
        "Screening": screen,
        "Finding and copying single files": copy,
    }
    return {stage: cpu_of(work) / count for stage, work in stages.items()}


@pytest.mark.scale
def test_time_is_in_proportion_to_the_submissions(tmp_path, benchmark, figure):
    few = costs(tmp_path / "few", FEW)
    many = benchmark.pedantic(costs, (tmp_path / "many", MANY))
    for stage, each in many.items():
        figure(f"{stage}: {MANY:,} submissions", each * MANY, "s of CPU")
        figure(f"{stage}: cost of each, {MANY:,} against {FEW}", each / few[stage], "×", most=1.6)
