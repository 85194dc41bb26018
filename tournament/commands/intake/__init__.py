"""`bscore intake`: from a download to one folder bot for each owner."""
