"""Health, damage, pushes and who dealt them. The methods of players and entities are written with these."""
