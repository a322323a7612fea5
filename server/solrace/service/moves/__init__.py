"""The path of a move, from a racer's socket to Redis and back."""
