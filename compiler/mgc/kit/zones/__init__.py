"""Player counter zones, and the doors that they open."""
