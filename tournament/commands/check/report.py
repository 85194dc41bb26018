"""What a check has learnt."""

from dataclasses import dataclass, field

from bscore.tournament.commands.check.rehearsal import Rehearsal
from bscore.tournament.model.bots import Rejection, Submission
from bscore.tournament.model.leg import Fault
from bscore.tournament.model.results import PassedOver


@dataclass(frozen=True)
class Finding:
    """A fault, and where it was met."""

    fault: Fault
    trial: str
    seats: int
    #: What the bot printed in that trial.
    output: str


@dataclass
class Report:
    """All that was learnt of one bot."""

    bot: Submission
    #: Whether a warning fails it.
    strict: bool
    rejection: Rejection | None = None
    shared: tuple[str, ...] = ()
    findings: list[Finding] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    table_sizes: set[int] = field(default_factory=set)
    games: int = 0
    decisions: int = 0
    cpu: float = 0.0
    #: The most that any of its processes took.
    load_seconds: float = 0.0
    peak_memory: int = 0
    #: Whether the same seed gave the same games; None if that was not tried.
    repeats: bool | None = None

    @property
    def faultless(self) -> bool:
        return self.rejection is None and not self.findings

    @property
    def passed(self) -> bool:
        return self.faultless and not (self.strict and self.warnings)

    @property
    def mean_cpu(self) -> float | None:
        """None where it was not measured."""
        return self.cpu / self.decisions if self.cpu and self.decisions else None


@dataclass(frozen=True)
class Outcome:
    """A whole check."""

    rehearsal: Rehearsal
    strict: bool
    reports: list[Report]
    passed_over: list[PassedOver]
    #: About the paths, and not about any one bot.
    warnings: list[str]

    @property
    def passed(self) -> bool:
        if not self.reports or (self.strict and (self.passed_over or self.warnings)):
            return False
        return all(report.passed for report in self.reports)
