"""Optimisations of functions, branches and arithmetic."""
