"""A run's folder: what it stores, in which format, and the results that add up from it."""
