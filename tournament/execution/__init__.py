"""Screens entrants and plays legs: on this machine, under --debug or on a cluster."""
