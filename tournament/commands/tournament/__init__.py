"""A whole tournament, from the bots' paths to the files in the run's folder."""
