"""What an organiser chooses, and how it is read from flags, config files and keywords."""
