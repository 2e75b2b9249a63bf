"""Measures the computer tellers: finishing, strength, spelling and repetition.

    python3 bench/tellers_quality.py target/release/veillee

Spelling takes Hunspell and its dictionaries: on Debian, hunspell, hunspell-fr-classical and hunspell-en-gb.
"""

import json
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

WORDS = Path(__file__).parent.parent / "crates/tellers/data/words.txt"
DICTIONARIES = {"fr": "fr_FR", "en": "en_GB"}


def simulate(*flags: str) -> dict:
    command = [sys.argv[1], "simulate", "--game", "tale", "--tellers", "--json", *flags]
    return json.loads(subprocess.run(command, check=True, capture_output=True, text=True).stdout)


def endings(lang: str) -> list[str]:
    command = [sys.argv[1], "deck", "show", "tale", "--lang", lang, "--format", "json"]
    cards = json.loads(subprocess.run(command, check=True, capture_output=True, text=True).stdout)["cards"]
    return [card["label"] for card in cards if card["kind"] == "ending" and card["label"]]


def unknown_words(text: str, lang: str) -> list[str]:
    """What Hunspell does not know, apart from the first names of the tales' characters."""
    lists = [line for line in WORDS.read_text().splitlines() if line.startswith(("boy:", "girl:"))]
    names = set(re.findall(r"\w+", " ".join(lists)))
    command = ["hunspell", "-l", "-i", "utf-8", "-d", DICTIONARIES[lang]]
    plain = text.replace("’", "'").replace("\u00a0", " ")
    plain = "\n".join(sorted(set(re.findall(r"\w+(?:['-]\w+)*", plain))))
    found = subprocess.run(command, input=plain, check=True, capture_output=True, text=True).stdout.split()
    return sorted({word for word in found if not names & set(word.split("'"))})


def repeated_share(tales: list[str], lang: str) -> tuple[int, float]:
    """The sentences, less each tale's first and its ending, and the share that another tale has too."""
    closings = endings(lang)
    told = []
    for tale in tales:
        body = next((tale.removesuffix(closing) for closing in closings if tale.endswith(closing)), tale)
        told.append(re.split(r"(?:(?<=\.)|(?<=[.?]”)|(?<=[.?]\u00a0»)) (?=[A-ZÀ-Ý«“])", body.strip())[1:])
    tales_with = Counter(sentence for sentences in told for sentence in set(sentences))
    every = [sentence for sentences in told for sentence in sentences]
    return len(every), sum(tales_with[sentence] > 1 for sentence in every) / len(every)


def main() -> None:
    report = simulate("--games", "1000", "--seed", "1")
    print(f"finished: {report['finished']} of {report['games']}")
    wins = 0
    for seat, order in enumerate([("sharp", "gentle"), ("gentle", "sharp")]):
        strengths = [flag for name in order for flag in ("--strength", name)]
        wins += simulate("--players", "2", "--games", "500", "--seed", str(2 + seat), *strengths)["wins"][seat]
    print(f"sharp beats gentle: {wins} of 1000")
    for lang in DICTIONARIES:
        tales = simulate("--games", "100", "--seed", "4", "--lang", lang)["tales"]
        count, share = repeated_share(tales, lang)
        print(f"{lang}: {share:.1%} of {count} sentences are in another tale too")
        print(f"{lang}: unknown words: {unknown_words(' '.join(tales), lang)}")


if __name__ == "__main__":
    main()
