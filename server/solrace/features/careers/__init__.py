"""Applies each result to its racers' profiles, and answers for what they add up to."""
