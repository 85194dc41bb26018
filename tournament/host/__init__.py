"""The code that runs inside a bot's process."""
