"""What one bot's process may use."""

from dataclasses import dataclass
from typing import Annotated

from bscore.tournament.model.units import TIME, Setting, number, size


@dataclass(frozen=True, kw_only=True)
class Limits:
    """Times are in seconds and sizes in bytes."""

    load_timeout: Annotated[float, Setting(TIME, "Time to load a bot.")] = 10.0
    decision_timeout: Annotated[float, Setting(TIME, "Time for one decision.")] = 1.0
    mean_cpu: Annotated[float, Setting(TIME, "Mean CPU for a decision.")] = 0.005
    memory_limit: Annotated[int, Setting(size(64 * 1024**2), "Memory for a bot.")] = 1024**3
    output_limit: Annotated[int, Setting(size(), "Output kept of a bot.")] = 64 * 1024
    file_limit: Annotated[int, Setting(size(), "Largest scratch file.")] = 16 * 1024**2
    scratch_limit: Annotated[int, Setting(size(), "All scratch files together.")] = 32 * 1024**2
    thread_limit: Annotated[int, Setting(number(1, 4096), "Threads for a bot.")] = 64

    @property
    def scratch_allowed(self) -> int:
        """There is always room for one file of the largest size."""
        return max(self.scratch_limit, self.file_limit)
