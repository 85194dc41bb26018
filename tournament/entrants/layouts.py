"""How Canvas, Moodle and Gradescope name the files and folders of a download."""

import re
from dataclasses import dataclass
from typing import Literal

#: Gradescope's list of who sent what, with their addresses.
METADATA = "submission_metadata.yml"

_CANVAS = re.compile(
    r"(?:(?P<owner>\w+?)_)??(?P<late>LATE_)?(?:anon_(?P<anon>[^\W_]+)|(?P<id>\d+))_"
    r"(?:(?P<upload>\d{1,20})_(?P<file>.+)|(?P<page>text\.html|link\.html))"
)
_MOODLE = re.compile(r"(?P<owner>.+?)(?:_(?P<id>\d+))?_assignsubmission_[a-z]+(?:_(?P<file>.*))?")
_GRADESCOPE = re.compile(r"submission_(?P<upload>\d{1,20})")


@dataclass(frozen=True)
class Label:
    """What a system wrote into a name."""

    system: Literal["Canvas", "Moodle", "Gradescope"]
    owner: str
    #: The system's number for the owner.
    id: str = ""
    #: The name that its owner gave the file. A folder has none.
    file: str = ""
    #: Later uploads have higher numbers.
    upload: int = 0
    late: bool = False

    @property
    def sender(self) -> tuple[str, str]:
        return self.owner, self.id


def read_label(name: str, *, is_folder: bool) -> Label | None:
    if found := _MOODLE.fullmatch(name):
        return Label("Moodle", found["owner"], found["id"] or "", found["file"] or "")
    if is_folder:
        found = _GRADESCOPE.fullmatch(name)
        return found and Label("Gradescope", name, upload=int(found["upload"]))
    found = _CANVAS.fullmatch(name)
    if not found or not (found["owner"] or found["anon"]):
        return None
    return Label(
        "Canvas",
        found["owner"] or f"anon_{found['anon']}",
        found["id"] or "",
        found["file"] or found["page"],
        int(found["upload"] or 0),
        bool(found["late"]),
    )
