"""Whole processes, measured side by side. Run `python -m benchmarks [SUITE...]` on Linux."""
