"""Models of what real compilers and virtual machines do with a program."""
