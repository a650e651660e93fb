"""The policy of Apache Royale 0.9.12, with `-debug=false -optimize=false`."""
