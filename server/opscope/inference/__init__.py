"""Inferred types: what opscope can work out where the source declares nothing. Start at `infer`."""
