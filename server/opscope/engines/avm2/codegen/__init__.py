"""The code generator: one walk of the tree, and a policy for each compiler."""
