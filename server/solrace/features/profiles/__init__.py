"""Who a connection is: making, opening, linking, exporting and deleting a profile."""
