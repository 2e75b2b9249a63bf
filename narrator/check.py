"""Has `veillee transcribe` listen to the clips, and lists those that it hears as something else."""

import argparse
import json
import re
import subprocess
import tempfile
import unicodedata
from pathlib import Path

import numpy as np
import soundfile
from rapidfuzz.distance import Levenshtein

from kokoro import RATE
from lines import VOICES, Line, scripts
from phonemes import of_clause

CLIPS_A_FILE = 40
GAP = np.zeros(RATE * 2 // 5)
# The share of a line's sounds past which it is plainly misheard.
PLAINLY = 0.25
# Stress and length tell no words apart, and French speakers differ on these vowels.
ALIKE = {
    "fr": str.maketrans("ɛɔœəɑ", "eoøøa", "ˈˌː "),
    "en": str.maketrans("ᵊ", "ə", "ˈˌː "),
}


def letters(text: str) -> str:
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFD", text.lower()))


def shared_out(transcript: str, lines: list[Line]) -> list[str]:
    """Gives each word to the line that most of its letters align with."""
    words = re.sub(r"\s+(?=[!?:;])", "", transcript).split()
    owners = [number for number, line in enumerate(lines) for _ in letters(line.text)]
    said = "".join(letters(line.text) for line in lines)
    aligned = []
    for _, start, end, first, last in Levenshtein.opcodes(said, "".join(map(letters, words))):
        aligned += [owners[min(start + at * (end > start), len(owners) - 1)] for at in range(last - first)]
    heard: list[list[str]] = [[] for _ in lines]
    at = 0
    for word in words:
        if own := aligned[at : (at := at + len(letters(word)))]:
            heard[max(own, key=own.count)].append(word)
    return [" ".join(own) for own in heard]


def listen(lines: list[Line], veillee: str, model: str) -> list[str]:
    sound = np.concatenate([part for line in lines for part in (soundfile.read(line.clip)[0], GAP)])
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "clips.wav")
        soundfile.write(file, sound, RATE)
        command = [veillee, "transcribe", file, "--lang", lines[0].lang, "--model", model]
        transcript = subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout
    return shared_out(transcript, lines)


def error(line: Line, heard: str) -> float:
    """Compares sounds, so that « une mer » for « une mère » is right."""
    if letters(heard) == letters(line.text):
        return 0
    said, understood = (
        of_clause(re.sub(r"[^\w'-]", " ", text.replace("’", "'")), line.lang).translate(ALIKE[line.lang])
        for text in (line.spelling, heard)
    )
    return Levenshtein.normalized_distance(said, understood)


def main(notes: Path, veillee: str, models: list[str]) -> None:
    """`notes` keeps what each model heard of each clip."""
    heard: dict[str, dict[str, str]] = json.loads(notes.read_text("utf-8")) if notes.exists() else {}
    wanted = scripts().values()
    for lang in VOICES:
        doubtful = list(dict.fromkeys(line for script in wanted for line in script[lang]))
        for model in models:
            known = heard.setdefault(Path(model).name, {})
            new = [line for line in doubtful if line.clip.name not in known]
            for start in range(0, len(new), CLIPS_A_FILE):
                lines = new[start : start + CLIPS_A_FILE]
                known.update(zip((line.clip.name for line in lines), listen(lines, veillee, model)))
                notes.write_text(json.dumps(heard), "utf-8")
            errors = {line: error(line, known[line.clip.name]) for line in doubtful}
            doubtful = [line for line, share in errors.items() if share > PLAINLY]
            exact = sum(share == 0 for share in errors.values())
            print(f"{lang}, {model}: {len(errors)} clips, {exact} heard exactly, {len(doubtful)} plainly misheard")
        for line in doubtful:
            print(f"  {line.text}", *(heard[Path(model).name][line.clip.name] for model in models), sep=" | ")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="scripts/narrator check")
    parser.add_argument("notes", type=Path, help=argparse.SUPPRESS)
    parser.add_argument("veillee", help="the binary")
    parser.add_argument("models", nargs="+", help="each hears the clips that the one before misheard")
    main(**vars(parser.parse_args()))
