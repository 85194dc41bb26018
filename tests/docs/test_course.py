"""The commands of docs/course.md print what it shows."""

import doctest
import re
from pathlib import Path

from support.authors import bscore
from support.contests import PLAIN, write
from support.pile import NOTEBOOK, zipped

PAGE = (Path(__file__).parents[2] / "docs/course.md").read_text()

DOWNLOAD = {
    "student1_101_501_bot.py": PLAIN.replace("0.4", "0.1"),
    "student2_102_502_hw.zip": zipped({"hw/bot.py": PLAIN.replace("0.4", "0.2")}),
    "student3_LATE_103_503_my_bot.py": PLAIN.replace("0.4", "0.6"),
    "student4_104_504_bot.ipynb": NOTEBOOK,
}
RESUBMITTED = {
    "student1_101_511_bot-1.py": PLAIN.replace("0.4", "0.15"),
    "student3_LATE_103_513_my_bot-1.py": PLAIN + "def act(view)",
}
FILES = {
    "course.toml": re.search(r"```toml\n(.*?)```", PAGE, re.DOTALL)[1],
    "gradebook.csv": "Student,ID,Section,Quiz (770),Bots (771)\n    Points Possible,,,5.00,20.00\n"
    + "".join(f"Student {n},10{n},A,4.00,\n" for n in range(1, 6)),
    "submissions.zip": zipped(DOWNLOAD),
    "resubmissions.zip": zipped(RESUBMITTED),
}


def test_the_course_goes_as_the_page_says(tmp_path, monkeypatch):
    monkeypatch.chdir(write(tmp_path, FILES))
    steps = re.findall(r"^\$ bscore (.*)\n((?:[^$`].*\n)*)", PAGE, re.MULTILINE)
    assert len(steps) == PAGE.count("\n$ ")
    for command, shown in steps:
        done = bscore(command)
        assert done.exit_code == 0, done.output
        assert doctest.OutputChecker().check_output(shown, done.output, doctest.ELLIPSIS), (
            done.output
        )
    for made in ("graded.csv", "feedback.zip", "league/pseudonyms.csv", "final/report.html"):
        assert Path(made).is_file()
    assert "Student" not in Path("site/report.html").read_text()
    assert "Student 2" not in Path("feedback/Student 1.html").read_text()
