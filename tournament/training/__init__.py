"""Trains the champions by PPO, in legs under the tournament's own referee.

A pupil is a champion's own `Bot` with a diary, so a net is trained on exactly what it will see.
Only `ppo` needs the extra `train`.
"""
