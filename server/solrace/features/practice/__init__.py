"""Practice: a private table with hints and no clock."""
