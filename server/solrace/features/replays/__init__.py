"""The routes that give a finished race: its record, and its challenge."""
