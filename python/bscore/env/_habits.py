from bscore._core import _env

Habits = _env.Habits
