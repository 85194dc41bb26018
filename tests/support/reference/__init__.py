"""The rules a second time: slow, plain, and without a line of bscore."""
