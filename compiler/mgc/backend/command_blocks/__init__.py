"""The target in which command blocks drive a game."""
