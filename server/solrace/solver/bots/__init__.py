"""Computer players, which see only what a person would."""
