"""From the bytes of a file to its text, or to the rows of its tables."""
