"""Loads functions, and runs their commands."""
