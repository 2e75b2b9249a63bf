#!/usr/bin/env python3
"""Scores `veillee judge` on labelled sentences. It prints totals only, never a sentence.

Each line of FILE is {"text", "card", "family", "mentioned"}, with an optional "kind".
"""

import argparse
import json
import re
import subprocess
import sys
import unicodedata
from collections import defaultdict
from pathlib import Path

Pair = tuple[dict, dict]
"""An example, and the answer given to it."""


def share(right: list[bool]) -> str:
    return f"{sum(right) / len(right):6.1%} of {len(right)}" if right else "     - of 0"


def is_right(pair: Pair) -> bool:
    return pair[0]["mentioned"] == pair[1]["mentioned"]


def balanced_accuracy(pairs: list[Pair]) -> str:
    sides = [[is_right(p) for p in pairs if p[0]["mentioned"] == truth] for truth in (True, False)]
    if not all(sides):
        return "needs examples of both answers"
    return f"{sum(sum(side) / len(side) for side in sides) / 2:6.1%}"


def stems(text: str) -> set[str]:
    plain = unicodedata.normalize("NFKD", text.lower()).encode("ascii", "ignore").decode()
    return {word.rstrip("sx")[:5] for word in re.findall(r"[a-z]{3,}", plain)} - {"une", "le", "de", "the"}


def by_stem(example: dict) -> dict:
    """The baseline: every word of the label is in the text, to five letters."""
    return {"mentioned": stems(example["card"]) <= stems(example["text"].replace("’", " "))}


def report(examples: list[dict], answers: list[dict]) -> None:
    pairs = list(zip(examples, answers, strict=True))
    print("balanced accuracy    ", balanced_accuracy(pairs))
    print("  by stem alone      ", balanced_accuracy([(e, by_stem(e)) for e in examples]))
    print("sure                 ", share([answer["sure"] for answer in answers]))
    print("right when sure      ", share([is_right(p) for p in pairs if p[1]["sure"]]))
    groupings = {
        "answer": lambda e, a: f"{'sure' if a['sure'] else 'unsure'} {'yes' if a['mentioned'] else 'no'}",
        "kind": lambda e, a: e.get("kind", "-"),
        "family": lambda e, a: e["family"],
    }
    for title, key in groupings.items():
        groups: dict[str, list[bool]] = defaultdict(list)
        for pair in pairs:
            groups[key(*pair)].append(is_right(pair))
        print(f"right, by {title}")
        for name, right in sorted(groups.items()):
            print(f"  {name:19}", share(right))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.add_argument("--lang", choices=["fr", "en"], default="fr")
    parser.add_argument("--veillee", default="target/release/veillee", help="the program to run")
    options = parser.parse_args()
    command = [options.veillee, "judge", str(options.file), "--lang", options.lang]
    try:
        judged = subprocess.run(command, stdout=subprocess.PIPE, encoding="utf-8", check=True)
        lines = options.file.read_text(encoding="utf-8-sig").split("\n")
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(str(error))
    examples = [json.loads(line) for line in lines if line.strip()]
    report(examples, [json.loads(line) for line in judged.stdout.split("\n") if line])


if __name__ == "__main__":
    main()
