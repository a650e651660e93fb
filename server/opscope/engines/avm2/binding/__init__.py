"""What the verifier of the VM works out about a method: static types, and from them early binding."""
