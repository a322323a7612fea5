"""Tasks, logs, metrics and garbage collection."""
