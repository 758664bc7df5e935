"""What outlasts a round: its results, and leaderboards."""
