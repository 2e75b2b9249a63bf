"""Makes clips of real French speech, with their words, from three Debian packages.

    python3 bench/speech/clips.py FOLDER

FOLDER/measure is for figures, and FOLDER/tune for trying settings. They share no sentence.
It needs apt-get, dpkg and ffmpeg. Keep FOLDER outside the repository.
"""

import gzip
import random
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

PACKAGES = ["asterisk-core-sounds-fr", "asterisk-core-sounds-fr-g722", "tuxpaint-stamps-default"]
SETS = ("measure", "tune")
CLIPS_PER_SOURCE = 16
WORDS = range(8, 46)


def prompts(root: Path) -> Iterator[tuple[Path, str]]:
    """Telephone prompts, read by a Canadian woman in a studio."""
    script = root / "usr/share/doc/asterisk-core-sounds-fr/core-sounds-fr.txt.gz"
    for line in gzip.decompress(script.read_bytes()).decode().splitlines():
        name, _, words = line.partition(": ")
        yield root / f"usr/share/asterisk/sounds/fr_CA_f_June/{name}.g722", words


def descriptions(root: Path) -> Iterator[tuple[Path, str]]:
    """Pictures described for children."""
    for sound in sorted(root.rglob("*_desc_fr.ogg")):
        caption = sound.with_name(sound.name.replace("_desc_fr.ogg", ".txt"))
        if caption.exists() and (found := re.search(r"^fr\.utf8=(.*)", caption.read_text(), re.M)):
            yield sound, found[1]


def usable(clips: Iterator[tuple[Path, str]]) -> list[tuple[Path, str]]:
    """Whole sentences whose text leaves no doubt about what is said, and no two that open alike."""
    by_opening = {
        words[:16]: (sound, words.strip())
        for sound, words in clips
        if len(words.split()) in WORDS and not re.search(r"[\d(\[<*#]|\.\.\.", words) and sound.exists()
    }
    return random.Random(0).sample(list(by_opening.values()), len(by_opening))


def noises(root: Path) -> list[Path]:
    """What the stamps sound like: animals, vehicles, instruments, things about the house."""
    sounds = [sound for sound in root.rglob("*.ogg") if sound.with_suffix(".txt").exists()]
    return sorted((sound for sound in sounds if "symbols" not in sound.parts), key=lambda s: (s.parent.name, s.name))


def convert(sound: Path, clip: Path, *options: str) -> None:
    clip.parent.mkdir(parents=True, exist_ok=True)
    subprocess.run(["ffmpeg", "-v", "error", "-y", "-i", sound, "-ar", "16000", "-ac", "1", *options, clip], check=True)


def main(folder: Path) -> None:
    root = folder / "packages"
    if not root.exists():
        root.mkdir(parents=True)
        subprocess.run(["apt-get", "download", *PACKAGES], cwd=root, check=True)
        for package in root.glob("*.deb"):
            subprocess.run(["dpkg", "-x", package, root], check=True)
    for source in (prompts, descriptions):
        for index, (sound, words) in enumerate(usable(source(root))[: 2 * CLIPS_PER_SOURCE]):
            clip = folder / SETS[index % 2] / f"{source.__name__}-{index // 2:02}.wav"
            convert(sound, clip)
            clip.with_suffix(".txt").write_text(words + "\n")
    for index, sound in enumerate(noises(root), start=1):
        convert(sound, folder / SETS[index % 2] / "noises" / f"{sound.parent.name}-{sound.stem}.wav", "-t", "8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
