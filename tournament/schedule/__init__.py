"""Who meets whom, in which seats, and with which seeds."""
