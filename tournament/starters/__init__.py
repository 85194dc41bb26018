"""The files that `bscore new` copies, each named after its game."""
