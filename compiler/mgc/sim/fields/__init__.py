"""Reads and sets a game's fields by their Python names, going by the description that its pack carries."""
