"""Optimisations of code that runs again and again, and mostly finds nothing to do."""
