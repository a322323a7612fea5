"""The low-priority process that does all slow work, and the handle by which a server drives it."""
