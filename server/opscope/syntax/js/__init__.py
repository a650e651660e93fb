"""What parsing JavaScript needs beyond the shared driver."""
