"""Plays legs for every command. `executor` has the interface, and `session` opens one for bots."""
