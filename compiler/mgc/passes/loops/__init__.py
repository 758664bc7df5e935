"""Optimisations of loops over players."""
