"""The rules of every variant. Pure: no input, output, clock or pygame."""
