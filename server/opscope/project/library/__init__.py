"""Reads compiled libraries (SWC, ANE and ABC files) as declarations. Start at `library.py`."""
