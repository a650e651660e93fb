"""The handlers of the editor features. Each converts, asks `ide` once, and converts back."""
