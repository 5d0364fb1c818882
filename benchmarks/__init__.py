"""Measurements, run from the repository as `python -m benchmarks.<name>`."""
