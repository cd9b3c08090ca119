"""Each kind of puzzle, as one table of what it does."""

from collections.abc import Mapping

from gridwright.geometry import Kind
from gridwright.kinds import crossword, wordsearch
from gridwright.kinds.kind import Rules

KINDS: Mapping[Kind, Rules] = {"crossword": crossword.RULES, "wordsearch": wordsearch.RULES}
