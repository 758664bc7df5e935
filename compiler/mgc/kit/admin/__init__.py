"""How an admin sets a game up."""
