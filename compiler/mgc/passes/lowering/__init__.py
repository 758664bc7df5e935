"""Passes that every build needs, since commands lack what they take away."""
