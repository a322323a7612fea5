"""Each game's leaderboard."""
