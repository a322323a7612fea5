"""The home page's list of races in progress."""
