"""Build the supplied pictures and their names from three npm packages.

npm install @iconify-json/fluent-emoji-flat @iconify-json/fluent-emoji-high-contrast emojibase-data
python tools/build_pictures.py node_modules
"""

import gzip
import json
import re
import sys
import unicodedata
from pathlib import Path

TARGET = Path(__file__).parent.parent / "src/gridwright/pictures/data"
LANGUAGES = "bn da de en es et fi fr hi hu it ja ko lt ms nb nl pl pt ru sv th uk vi zh".split()
SYMBOLS, FLAGS = 8, 9  # groups whose names, such as Cancer, are not what they show
UNFIT = re.compile(
    r"middle-finger|cigarette|smoking|beer|wine|cocktail|tropical-drink|tumbler|sake|clinking"
    r"|popping-cork|pistol|dagger|^bomb|love-hotel|of-poo|coffin|funeral|headstone|syringe|bikini"
    r"|briefs|kiss|biting-lip|bunny-ears|symbols-on-mouth|slot-machine|blood|pregnant|breast"
    r"|under-eighteen|woozy|steamy|crossbones|kitchen-knife|razor|^pill$|sweat-droplets|drooling"
)


def slug(label):
    plain = unicodedata.normalize("NFD", label.lower().replace("’", "").replace(".", ""))
    return "-".join(re.findall("[a-z0-9]+", plain.encode("ascii", "ignore").decode()))


def save(name, value):
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"), sort_keys=True)
    (TARGET / f"{name}.json.gz").write_bytes(gzip.compress(text.encode(), mtime=0))


def main(modules):
    def load(path):
        return json.loads((modules / path).read_bytes())

    flat, line = (
        load(f"@iconify-json/fluent-emoji-{style}/icons.json")["icons"]
        for style in ("flat", "high-contrast")
    )
    names = {
        emoji["hexcode"]: name
        for emoji in load("emojibase-data/en/data.json")
        if (name := slug(emoji["label"])) in flat and name in line and not UNFIT.search(name)
    }
    drawings = {
        name: [flat[name]["body"], line[name]["body"].replace("currentColor", "#000")]
        for name in names.values()
    }
    save("drawings", drawings)
    tables = {}
    for language in LANGUAGES:
        exact, keywords = {}, {}
        for emoji in load(f"emojibase-data/{language}/data.json"):
            if name := names.get(emoji["hexcode"]):
                tables.setdefault("emoji", {})[emoji["emoji"].replace("\ufe0f", "")] = name
                if emoji.get("group", SYMBOLS) not in (SYMBOLS, FLAGS):
                    exact.setdefault(emoji["label"].lower(), name)
                    for tag in emoji.get("tags", ()):
                        keywords.setdefault(tag.lower(), []).append(name)
        few = {tag: found for tag, found in keywords.items() if len(found) <= 4}
        tables[language.replace("nb", "no")] = {"names": exact, "keywords": few}
    save("names", tables)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
