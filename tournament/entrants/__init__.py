"""Finds bots and copies their files. Nothing here runs a bot."""
