import json
import os
import resource
import shutil
import signal
import subprocess
import sys
import tempfile
from unittest.mock import Mock

import psutil
import pytest
from common import COMMAND, heed_ctrl_c
from readers import opened
from samples import JAPANESE, SPACE, crossword, pool

import gridwright
import gridwright.cli
from gridwright.disk.files import check_targets


def test_with_no_output_it_previews_and_writes_a_pdf_beside_the_list(tmp_path, run):
    shutil.copy(SPACE, tmp_path)
    result = run("crossword", "space.txt")
    assert result.returncode == 0
    shown = "".join(result.stdout.split())
    assert all("".join(e.cells) in shown for e in crossword().entries if e.direction == "across")
    assert all(entry.clue in result.stdout for entry in crossword().entries)
    assert gridwright.load(tmp_path / "space-crossword.pdf").grid == crossword().grid


def test_reports_go_to_standard_error_and_strict_writes_nothing(tmp_path, run):
    text = "cat, Pet\ntar, Pitch\nx, Short\njuly, Month"
    result = run("crossword", "-", "-o", "a.json", input=text)
    assert (result.returncode, result.stdout) == (0, "")
    assert "line 3" in result.stderr
    assert "2 of 3 words placed, 1 faulty line left out" in result.stderr
    assert 'line 4: "july" shares no letter' in result.stderr
    assert run("crossword", "-", "-o", "b.json", "--strict", input=text).returncode == 1
    assert not (tmp_path / "b.json").exists()


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        (["crossword", SPACE, "-o", "a.gif"], 2, ".pdf, .png"),
        (["crossword", SPACE, "-o", "a.json", "--effort", "huge"], 2, "--effort"),
        (["crossword", SPACE, "-o", "a.json", "--seed", "1000000"], 2, "--seed"),
        (["crossword", SPACE, "-o", "a.json", "--size", "9"], 2, "--size"),
        (["crossword", SPACE, "-o", "a.pdf", "--font", "Nonesuch"], 2, "--font"),
        (["crossword", "missing.txt"], 1, "no file called"),
        (["crossword", "."], 1, "folder"),
        (["crossword", SPACE, "-o", "no/a.pdf"], 1, "no folder"),
        (["wordsearch", SPACE, "-o", "a.pdf", "-o", "a.puz"], 1, "only crosswords"),
        (["wordsearch", SPACE, "-o", "a.pdf", "--shape-image", SPACE], 1, "not a picture"),
        (["export", SPACE, "-o", "a.pdf"], 1, "not a saved puzzle"),
        (["book", SPACE, "-o", "a.docx"], 2, "is a PDF"),
    ],
)
def test_a_refusal_names_its_cause_and_writes_nothing(tmp_path, run, arguments, status, cause):
    result = run(*arguments)
    assert (result.returncode, cause in result.stderr) == (status, True)
    assert list(tmp_path.iterdir()) == []


def test_check_shows_how_the_list_was_read_and_fails_on_an_error(run):
    result = run("check", SPACE)
    assert result.returncode == 0
    assert all(text in result.stdout for text in ("M I L K Y W A Y", "A comma separates", "styles"))
    result = run("check", "-", "--json", input="cat, Pet\nx, Short")
    assert result.returncode == 1
    assert json.loads(result.stdout)["entries"] == [
        {"line": 1, "answer": "cat", "clue": "Pet", "cells": list("CAT")}
    ]


@pytest.mark.parametrize(("locale", "width"), [("en_US.UTF-8", 612), ("de_DE.UTF-8", 595)])
def test_the_paper_follows_the_locale(tmp_path, run, locale, width):
    run("wordsearch", SPACE, "-o", "a.pdf", env={**os.environ, "LC_ALL": locale})
    with opened((tmp_path / "a.pdf").read_bytes()) as document:
        assert round(document.pages[0].width) == width


def test_export_keeps_the_looks_and_can_change_them(tmp_path, run):
    run("crossword", SPACE, "-o", "a.pdf", "--word-bank", "--first-letters", "--title", "Sky")
    run("export", "a.pdf", "-o", "b.json", "--no-word-bank")
    saved = gridwright.load(tmp_path / "b.json")
    assert (saved.title, saved.looks.first_letters, saved.looks.word_bank) == ("Sky", True, False)


def test_a_set_in_a_single_puzzle_format_is_numbered_files(tmp_path, run):
    run("wordsearch", SPACE, "--class-set", 2, "--key", "file", "-o", "a.txt")
    assert sorted(p.stem for p in tmp_path.iterdir()) == ["a-1", "a-1-key", "a-2", "a-2-key"]


def test_the_input_is_never_overwritten(tmp_path, run):
    shutil.copy(SPACE, tmp_path / "a-key.txt")
    (tmp_path / "link.txt").symlink_to("a-key.txt")
    for flags in ["-o", "a-key.txt"], ["-o", "link.txt"], ["-o", "a.txt", "--key", "file"]:
        assert "is the input" in run("crossword", "a-key.txt", *flags).stderr
    assert (tmp_path / "a-key.txt").read_bytes() == SPACE.read_bytes()


def test_a_disk_that_fills_leaves_every_old_file_whole(tmp_path, run):
    for name in "a.csv", "a.html":
        (tmp_path / name).write_text("old")

    def little_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (5000, 5000))

    result = run("crossword", SPACE, "-o", "a.csv", "-o", "a.html", preexec_fn=little_room)
    assert (result.returncode, "a.html cannot be written" in result.stderr) == (1, True)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old", "old"]


def test_a_read_only_target_is_refused_before_the_work_starts(tmp_path, run):
    for name in "a.csv", "b.csv":
        (tmp_path / name).write_text("old")
    (tmp_path / "b.csv").chmod(0o444)
    result = run("crossword", SPACE, "-o", "a.csv", "-o", "b.csv")
    assert result.stderr == "Error: b.csv is read-only. Unlock it, or choose another name.\n"
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old", "old"]


@pytest.mark.parametrize(
    "trouble", ["raise PermissionError(13, 'In use')", "os.kill(os.getpid(), signal.SIGTERM)"]
)
def test_trouble_between_two_files_leaves_both_old_and_no_draft(tmp_path, trouble):
    script = f"""
import os, pathlib, signal, gridwright.cli
def replace(draft, target, plain=pathlib.Path.replace):
    if target.name == "b.csv": {trouble}
    return plain(draft, target)
pathlib.Path.replace = replace
gridwright.cli.main()
"""
    for name in "a.csv", "b.csv":
        (tmp_path / name).write_text("old")
    command = [sys.executable, "-c", script, "wordsearch", SPACE, "-o", "a.csv", "-o", "b.csv"]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True)
    assert (result.returncode != 0, b"Traceback" in result.stderr) == (True, False)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old", "old"]


def test_redirected_output_is_utf_8_whatever_the_code_page(run):
    windows = {**os.environ, "PYTHONIOENCODING": "cp1252"}
    assert "К О Т" in run("check", "-", input="кот, Мурлычет", env=windows).stdout


def test_ctrl_c_in_a_book_leaves_the_old_file_and_no_process(tmp_path):
    (tmp_path / "pool.txt").write_text(pool(600))
    (tmp_path / "book.pdf").write_text("old")
    command = [*COMMAND, "book", "pool.txt", "--puzzles", "16", "-o", "book.pdf"]
    with subprocess.Popen(
        command,
        cwd=tmp_path,
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=heed_ctrl_c,
    ) as book:
        assert any(b"25%" in line for line in book.stderr)
        workers = psutil.Process(book.pid).children()
        os.killpg(book.pid, signal.SIGINT)
        assert book.communicate(timeout=30)[1].startswith(b"Stopped")
    assert book.returncode == 130
    assert all(p.status() == psutil.STATUS_ZOMBIE for p in psutil.wait_procs(workers, timeout=3)[1])
    assert (tmp_path / "book.pdf").read_text() == "old"


def test_a_closed_pipe_and_a_plain_console_are_no_trouble(run):
    reader, writer = os.pipe()
    os.close(reader)
    closed = run("check", SPACE, capture_output=False, stdout=writer, stderr=subprocess.PIPE)
    assert "Broken" not in closed.stderr
    plain = {**os.environ, "PYTHONIOENCODING": "ascii"}
    assert run("crossword", "-", input=JAPANESE, env=plain).returncode == 0
    assert "りんご" in str(
        json.loads(run("check", "-", "--json", input=JAPANESE, env=plain).stdout)
    )


def test_help_loads_no_heavy_library():
    command = [sys.executable, "-X", "importtime", *COMMAND[1:], "crossword", "--help"]
    lines = subprocess.run(command, capture_output=True, text=True, check=True).stderr.splitlines()
    loaded = {line.split("|")[-1].strip() for line in lines}
    assert "typer" in loaded
    assert not loaded & {"typst", "fastapi", "docx", "xlsxwriter", "regex", "PIL", "pypdf", "rich"}


def test_a_folder_that_refuses_files_is_asked_once(tmp_path, monkeypatch):
    """On Windows, `tempfile` takes that refusal for a clash of names, and goes on trying."""
    asked = []

    def refuse(path, *arguments, **options):
        asked.append(path)
        raise PermissionError(13, "Permission denied")

    monkeypatch.setattr(os, "open", refuse)
    monkeypatch.setattr(tempfile, "_os", Mock(wraps=os, path=os.path))
    monkeypatch.setattr(tempfile, "_O_TMPFILE_WORKS", False)
    monkeypatch.setattr(tempfile, "TMP_MAX", 50)
    tempfile._os.name = "nt"
    with pytest.raises(gridwright.GridwrightError, match="cannot be written: Permission denied"):
        check_targets([tmp_path / "a.pdf"])
    assert len(asked) == 1


def test_on_windows_only_the_names_of_files_are_expanded(tmp_path, monkeypatch):
    for name in "a.txt", "b.txt":
        (tmp_path / name).write_text("goat * It bleats\ntoad * It croaks")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("PRIZE", "a goat")
    windows = Mock(wraps=os)
    windows.name = "nt"
    for module in "typer.core", "gridwright.cli.flags":
        monkeypatch.setattr(f"{module}.os", windows)
    flags = ["--separator", "*", "--instructions", "Win $PRIZE", "-o", "~/book.pdf"]
    monkeypatch.setattr(
        sys, "argv", ["gridwright", "book", "*.txt", "--kind", "wordsearch", *flags]
    )
    monkeypatch.setattr(signal, "signal", Mock())
    with pytest.raises(SystemExit, match="0"):
        gridwright.cli.main()
    one, _ = gridwright.load_all(tmp_path / "book.pdf")
    assert (one.looks.instructions, one.entries[0].clue) == ("Win $PRIZE", "It bleats")
