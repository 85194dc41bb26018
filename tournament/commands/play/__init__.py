"""A person against bots, in the terminal."""
