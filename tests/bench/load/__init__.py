"""The load benchmark. `python -m tests.bench.load --help` lists its options."""
