"""The figures in docs/benchmarks.md. Each module with a `measure` is one benchmark."""
