"""What `bscore.bots` does: loads a bot, and plays a match, in the caller's own process."""
