"""What outlasts a round: its results, statistics and leaderboards."""
