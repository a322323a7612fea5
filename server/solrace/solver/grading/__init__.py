"""How hard a deal is, and fresh deals that are proven winnable."""
