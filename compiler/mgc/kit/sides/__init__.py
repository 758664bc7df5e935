"""What players choose in a lobby and play a round as: their side and their kit."""
