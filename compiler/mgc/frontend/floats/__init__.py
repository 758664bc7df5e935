"""Floats, each of which is two scores."""
