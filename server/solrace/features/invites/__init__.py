"""Says what an invite code leads to, before its holder sits down."""
