"""The functions that surround a game's own code."""
