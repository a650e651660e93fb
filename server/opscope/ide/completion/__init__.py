"""What can be typed at an offset."""
