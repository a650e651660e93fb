"""The policy of ASC 1.0, the compiler of the Flex SDK, with `-AS3 -strict`."""
