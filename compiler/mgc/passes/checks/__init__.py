"""Passes that refuse what could not be compiled rightly."""
