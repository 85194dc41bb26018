"""Critical values of Student's t, which NumPy lacks and which do not justify needing SciPy."""

from functools import lru_cache

import numpy as np

from bscore.tournament.stats.tally import Floats

# The logarithm of a critical value is nearly straight in 1 / degrees of freedom.
_INVERSE_FREEDOM = np.linspace(1e-9, 1, 65)
_LOG_T = np.linspace(-12, 32, 8000)


def critical_t(risk: float, inverse_freedom: Floats) -> Floats:
    """The t that is exceeded in size with chance `risk`; the normal's at an inverse of 0.

    Less than one degree of freedom counts as one.
    """
    return np.exp(np.interp(inverse_freedom, _INVERSE_FREEDOM, _log_critical_values(risk)))


@lru_cache(maxsize=8)
def _log_critical_values(risk: float) -> list[float]:
    t = np.exp(_LOG_T)
    values = []
    for freedom in 1 / _INVERSE_FREEDOM:
        density = t * np.exp(-(freedom + 1) / 2 * np.log1p(t * t / freedom))
        tail = np.cumsum(density[::-1]) - density[::-1] / 2
        values.append(float(np.interp(risk * tail[-1], tail, _LOG_T[::-1])))
    return values
