"""Commands that measure opscope against real compilers and libraries: `python -m benchmarks.NAME`."""
