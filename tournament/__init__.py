"""Round-robins between bots."""
