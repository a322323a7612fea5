"""A club night: tables to take away, kept rooms, and the presenter's link."""
