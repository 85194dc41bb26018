"""How the time for each step of a course grows with the number of submissions."""

from pathlib import Path

import pytest

from bscore.tournament.engine.session import open_session
from bscore.tournament.entrants.discovery import discover
from bscore.tournament.entrants.snapshot import snapshot
from bscore.tournament.settings import Settings
from support.contests import cli, write
from support.pile import signed, zipped
from support.workloads import cpu_of_all_processes

FEW, MANY = 300, 3000


def download(count):
    """Canvas's files and zips in turn, and its gradebook."""
    files, roster = {}, ["Student,ID,Section,Bots (7)", "Points Possible,,,10"]
    for n in range(1, count + 1):
        bot, start = signed(n) + "import aid\n", f"lee{n}al_{1000 + n}_{10_000 + n}"
        files |= [
            {f"{start}0_bot.py": bot, f"{start}1_aid.py": ""},
            {f"{start}0_hw.zip": zipped({"hw/main.py": bot, "hw/aid.py": ""})},
        ][n % 2]
        roster.append(f'"Lee{n}, Al",{1000 + n},A,')
    return files | {"class.csv": "\n".join(roster)}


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

    def command(line):
        return cpu_of(lambda: cli(*line.split(), cwd=folder, check=True))

    seconds = {
        "`intake`": command(f"intake {sent.name} --into bots --roster sent/class.csv"),
        "Screening": cpu_of(screen),
        "Finding and copying single files": cpu_of(copy),
    }
    command("tournament --bots bots --baseline house:odds --gauntlet --rounds 20 --out run")
    seconds["`grades`"] = command("grades run --roster sent/class.csv --into graded.csv")
    seconds["`feedback --zip`"] = command("feedback run --into pages --zip pages.zip")
    return {stage: total / count for stage, total in seconds.items()}


@pytest.mark.scale
def test_time_is_in_proportion_to_the_submissions(tmp_path, benchmark, figure):
    few = costs(tmp_path / "few", FEW)
    many = benchmark.pedantic(costs, (tmp_path / "many", MANY))
    for stage, each in many.items():
        figure(f"{stage}: {MANY:,} submissions", each * MANY, "s of CPU")
        most = 1 if stage.startswith("`") else 1.6
        figure(f"{stage}: cost of each, {MANY:,} against {FEW}", each / few[stage], "×", most=most)
