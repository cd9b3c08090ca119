"""Multiple-choice questions, as in the templates of Kahoot, Blooket, Quizizz and Gimkit."""

import re
from collections.abc import Sequence

from gridwright.intake.model import Fields, Findings
from gridwright.messages import say

_PREAMBLE = 12  # rows. Kahoot's header is the eighth
_QUESTION = re.compile(r"(?i)(question|prompt)(?! ?_?(#|n[ou]|type|id))")
_CORRECT = re.compile(r"(?i)(correct|right)(?![a-z]*ly)|answer$")
_OPTION = re.compile(r"(?i)(answer|option|choice)[ _]?[1-6a-f]\b|[a-f]$")


def as_questions(records: Sequence[Fields], found: Findings) -> list[Fields]:
    """Each question's correct answer and the question; nothing if the table is no quiz."""
    for index, header in enumerate(records[:_PREAMBLE]):
        questions, corrects, options = (
            [column for column, text in enumerate(header.texts) if pattern.match(text)]
            for pattern in (_QUESTION, _CORRECT, _OPTION)
        )
        if questions and corrects and len(options) > 1:
            found.how["columns"] = say("intake.how-quiz")
            asked = (record for record in records[index + 1 :] if record.at(questions[0]))
            return [
                Fields(r.line, (_correct(r, corrects[0], options), r.at(questions[0])))
                for r in asked
            ]
    return []


def _correct(record: Fields, column: int, options: Sequence[int]) -> str:
    """The first of those that are marked right, by number or letter. Typed answers have no mark."""
    said = record.at(column)
    mark = re.fullmatch(r"(?i)([1-6a-f])(\s*[,;&]\s*[1-6a-f])*", said or "1")
    if mark is None:
        return said
    position = int(mark[1]) - 1 if mark[1].isdigit() else ord(mark[1].lower()) - ord("a")
    return record.at(options[position]) if position < len(options) else said
