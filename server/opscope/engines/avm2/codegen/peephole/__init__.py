"""What each compiler does to finished code in a release build."""
