"""Runs a game's modules, and finds the source behind their functions."""
