"""The inline caches of V8: predicted from shapes, or observed in a run."""
