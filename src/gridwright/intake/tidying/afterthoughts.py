"""A last word that is added as one would say it: "oh and marshmallow", "maybe seahorse too"."""

import re
from collections.abc import Sequence

from gridwright.intake.headings import any_of
from gridwright.intake.model import Fields, Findings
from gridwright.intake.roles.traits import could_be_a_note
from gridwright.intake.text.lines import TextLine

_FOOT = 3  # lines
_WORDS = r"[^\W\d][\w'’-]+(?: [\w'’-]+)??"
_ANSWER = rf"(?P<kept>(?P<answer>{_WORDS})(?:(?: [-–—=] |: ).+|(?:, {_WORDS})*))"
_TOO = rf",? {any_of('too')}"
_OH_AND = re.compile(rf"(?i){any_of('afterthoughts')}[,:]? {_ANSWER}(?:{_TOO})?[.! ]*")
_MAYBE_TOO = re.compile(rf"(?i){any_of('perhaps')} {_ANSWER}{_TOO}[.!? ]*")


def plain(lines: Sequence[TextLine], found: Findings) -> Sequence[TextLine]:
    mended = list(lines)
    for n in range(max(1, len(lines) - _FOOT), len(lines)):
        line = lines[n]
        said = _OH_AND.fullmatch(line.text[:300]) or _MAYBE_TOO.fullmatch(line.text[:300])
        if said and not could_be_a_note(said["answer"]):
            mended[n] = line.cut(*said.span("kept"))
            found.tell_of_an_odd_row(Fields(line.number, (line.value,)), said["answer"])
    return mended
