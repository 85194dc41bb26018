"""Is one bot better than another? Mirrored deals, and a sequential test on the pairs."""
