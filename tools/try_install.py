"""Prove that an installed gridwright has its fonts, templates and data: try_install.py LIST."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

command, source = shutil.which("gridwright", path=sysconfig.get_path("scripts")), Path(sys.argv[1])
for kind in "crossword", "wordsearch":
    subprocess.run(
        [command, kind, source, "-o", "out.pdf", "-o", "out.html", "-o", "out.docx"], check=True
    )
    subprocess.run(
        [command, kind, "-", "--pictures", "-o", "out.png"], input=b"cat\nrat", check=True
    )
    assert Path("out.pdf").read_bytes().startswith(b"%PDF")

subprocess.run([command, "crossword", source, "--newspaper", "-o", "out.puz"], check=True)

with subprocess.Popen(
    [command, "serve", "--port", "0"], stderr=subprocess.PIPE, text=True
) as server:
    try:
        url, fetch = (
            re.search(r"http://\S+", server.stderr.readline())[0],
            build_opener(ProxyHandler({})).open,
        )
        assert b"<title>gridwright" in fetch(url, timeout=60).read()
        assert fetch(f"{url}static/app.js", timeout=60).status == 200
        body = json.dumps({"text": source.read_text("utf-8")}).encode()
        reply = fetch(
            Request(f"{url}api/puzzle", body, {"Content-Type": "application/json"}), timeout=60
        )
        assert json.load(reply)["preview"]["pages"]
    finally:
        server.terminate()
print(f"The install works on Python {sys.version.split()[0]}.")
