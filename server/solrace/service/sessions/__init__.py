"""One connection's messages, and where that connection is."""
