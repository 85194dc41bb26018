"""How each course system names the files and folders of a download."""

import re
import unicodedata
from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime

#: Gradescope's list of who sent what, with their addresses.
METADATA = "submission_metadata.yml"


@dataclass(frozen=True)
class Layout:
    """A folder's name ends in a slash. The groups of `pattern` are the fields of a `Label`."""

    name: str
    pattern: str
    #: Whether an id stands for one person in every assignment.
    has_lasting_ids: bool = True
    #: Whether its ids are its own affair, which most rosters lack.
    has_private_ids: bool = False
    #: What the system takes back as an owner's feedback. `start` is the name up to the file's own.
    feedback: str = ""
    #: What the system adds beside the submissions.
    extra: str = ""


#: In Canvas, a short number before two longer ones may be the end of a group's name.
_GROUP_NUMBER = r"(_(\d\d?(?=_\d{3})|\d{3}(?=_\d{4}))(?=_\d+_(\d{3,}_|text\.|link\.)))?"
#: The stricter come first, since a name such as `HW_4_1001_attempt_…` fits Canvas too.
LAYOUTS = (
    BLACKBOARD := Layout(
        "Blackboard",
        r"(?P<owner>.+?_.+?)_attempt_(?P<attempt>\d{4}(-\d\d){5})(\.txt|_(?P<file>[^/]+))",
    ),
    Layout(
        "Brightspace",
        r"(?P<id>\d+)-\d+ ?- (?P<owner>.+?) ?- (?P<date>[^-]+? \d{3,4}(\s?[AaPp]\.?[Mm]\.?)?)"
        r"(/| ?- (?P<file>[^/]+))",
        has_private_ids=True,
        feedback="{start}/feedback.html",
        extra="index.html",
    ),
    MOODLE := Layout(
        "Moodle",
        r"(?P<owner>((?!_\d+_).)+?)(_(?P<id>\d+))?_assignsubmission_[a-z]+"
        r"(_?/|_(?P<file>[^/]+)/?)",
        has_lasting_ids=False,
        has_private_ids=True,
        feedback="{start}_feedback.html",
    ),
    Layout(
        "Autolab",
        r"(?P<id>(?P<owner>[^@\s]+)@[a-zA-Z\d.-]+)_(?P<attempt>\d{1,9})_(?P<file>[^/]+)",
    ),
    GRADESCOPE := Layout(
        "Gradescope", r"(?P<owner>submission_(?P<attempt>\d{1,20}))/", extra=METADATA
    ),
    CANVAS := Layout(
        "Canvas",
        rf"((?P<owner>[\w\x80-\U0010ffff]+?{_GROUP_NUMBER})_)??"
        r"(?P<late>LATE_)?(?P<id>anon_[^\W_]+|(?<=_)\d+)_"
        r"((?P<upload>\d{1,20})_|(?=(text|link)\.html$))(?P<file>[^/]+)",
        feedback="{start}_feedback.html",
    ),
)
#: The name of a file or folder is its owner's.
PLAIN = Layout("a file or folder for each owner", "", has_lasting_ids=False)

_DATES = [
    f"{day} {time}"
    for day in ("%b %d %Y", "%B %d %Y", "%d %b %Y", "%d %B %Y")
    for time in ("%I:%M%p", "%H:%M")
]


@dataclass(frozen=True)
class Label:
    """What a system wrote into a name."""

    layout: Layout
    owner: str
    #: The system's id for the owner.
    id: str
    #: The name that its owner gave the file. A folder has none.
    file: str
    #: A later attempt replaces all of an earlier one. None for a date that cannot be read.
    attempt: int | None
    #: Within an attempt, later uploads have higher numbers.
    upload: int
    late: bool
    #: The name under which the system takes back feedback, if it does.
    feedback: str


def layout_of(names: Collection[str]) -> Layout:
    """The layout that fits the most of a download's names, if it fits half of them."""
    own = {*names} - {layout.extra for layout in LAYOUTS}
    fitting = {each: sum(bool(re.fullmatch(each.pattern, n)) for n in own) for each in LAYOUTS}
    best = max(LAYOUTS, key=fitting.__getitem__)
    return best if own and 2 * fitting[best] >= len(own) else PLAIN


def read_label(name: str, layout: Layout | None = None) -> Label | None:
    """What the name says in this layout, or else in the first that it fits."""
    for each in (layout, *LAYOUTS) if layout else LAYOUTS:
        if found := re.fullmatch(each.pattern, name):
            return _label(each, found)
    return None


def read_as_a_person(name: str) -> Label | None:
    """What a name from Canvas says if its first number is an id, and not part of a group's name."""
    found = re.fullmatch(CANVAS.pattern.replace(_GROUP_NUMBER, ""), name)
    return found and _label(CANVAS, found)


def _label(layout: Layout, found: re.Match[str]) -> Label:
    fields = {field: text for field, text in found.groupdict().items() if text}
    start = found.string[: found.start("file")] if "file" in fields else found.string
    # Canvas takes feedback only for a file.
    takes_feedback = "id" in fields and (layout is not CANVAS or "upload" in fields)
    attempt = int(fields.get("attempt", "0").replace("-", ""))
    return Label(
        layout,
        unicodedata.normalize("NFC", fields.get("owner") or fields["id"]),
        fields.get("id", ""),
        fields.get("file", ""),
        _moment(fields["date"]) if "date" in fields else attempt,
        int(fields.get("upload", 0)),
        "late" in fields,
        layout.feedback.format(start=start.rstrip("/_- ")) * takes_feedback,
    )


def _moment(date: str) -> int | None:
    """Of a date such as `Oct 10, 2026 922 AM`, in English."""
    words = re.sub("[,.]", "", date).replace("Sept ", "Sep ")
    spelt = re.sub(r"(\d?\d)(\d\d)\s?(\D*)$", r"\1:\2\3", words)
    for form in _DATES:
        try:
            return int(f"{datetime.strptime(spelt, form):%Y%m%d%H%M}")
        except ValueError:
            continue
    return None
