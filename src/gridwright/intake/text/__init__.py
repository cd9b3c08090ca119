"""Lines of text, and the ways in which one may be parted into an answer and its clue."""
