import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from samples import SPACE, bench, crossword, words

import gridwright
from gridwright import GridwrightError, OptionError, make_crossword, make_wordsearch

ANSWERS = ["comet", "meteor", "orbit", "planet", "rocket"]


@settings(max_examples=8)
@given(shuffled=st.permutations(ANSWERS), clue=st.sampled_from(["", ", A long clue"]))
@pytest.mark.parametrize("make", [make_crossword, make_wordsearch])
def test_only_the_answers_shape_the_grid(make, shuffled, clue):
    other = make(words([a.upper() + clue for a in shuffled]), looks=gridwright.Looks(title="Sky"))
    first = make(words(ANSWERS))
    assert (other.grid, other.code) == (first.grid, first.code)


def test_a_code_is_short_and_may_be_typed_loosely():
    code = crossword().code
    assert len(code) <= 12
    loose = code.lower().replace("-", " ").replace("0", "o")
    assert make_crossword(gridwright.read(SPACE), code=loose).grid == crossword().grid


def test_any_one_slip_is_an_error():
    listed, code = gridwright.read(SPACE), crossword().code.replace("-", "")
    slips = {code[:n] + c + code[n + 1 :] for n in range(len(code)) for c in "0123456789ABCDEFGH"}
    slips |= {code[:n] + code[n + 1] + code[n] + code[n + 2 :] for n in range(len(code) - 1)}
    for slip in slips - {code}:
        with pytest.raises(OptionError, match="not a layout code"):
            make_crossword(listed, code=slip)


def test_a_code_holds_every_option_that_shapes_the_grid():
    pool = bench(50)[0]
    made = make_wordsearch(pool, seed=999_999, pick=9, size="17x15", filler="decoys", shape="heart")
    assert make_wordsearch(pool, code=made.code).grid == made.grid
    german = make_crossword(
        words("Bär\nKäse\nStraße", language="de"), effort="quick", aspect="tall"
    )
    assert make_crossword(words("Bär\nKäse\nStraße"), code=german.code).grid == german.grid


def test_a_code_refuses_other_answers_another_message_and_contrary_options():
    with pytest.raises(GridwrightError, match="other answers"):
        make_crossword(words(ANSWERS), code=crossword().code)
    with pytest.raises(GridwrightError, match="other answers"):
        make_wordsearch(words(ANSWERS), code=make_wordsearch(words(ANSWERS), message="hi").code)
    with pytest.raises(OptionError, match="--effort contradicts"):
        make_crossword(gridwright.read(SPACE), code=crossword().code, effort="best")
    with pytest.raises(OptionError, match="code of a crossword"):
        make_wordsearch(gridwright.read(SPACE), code=crossword().code)
