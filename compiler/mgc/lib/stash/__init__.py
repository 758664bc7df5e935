"""Puts away all that a player has and is when they enter a game, and gives it back."""
