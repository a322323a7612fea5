"""Could I have won? The solver's answers about finished races."""
