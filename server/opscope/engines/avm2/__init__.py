"""The bytecode that ASC and Royale emit for ActionScript, and how the VM runs it."""
