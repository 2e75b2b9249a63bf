"""Makes the clips that are missing, removes those that no line needs, and writes the index."""

import json
import sys
from pathlib import Path

import lameenc
import numpy as np

from kokoro import RATE, Kokoro
from lines import CLIPS, INDEX, VOICES, Line, scripts
from phonemes import phonemes

# By script. Sentences bear 24, where a word alone does not. At 16, "f" is heard as "s".
KILOBITS = {"models": 24}
USUAL_KILOBITS = 32
LOUDNESS = 0.11
PEAK = 0.9


def trimmed(sound: np.ndarray) -> np.ndarray:
    """Without the silence at either end, but with room for a soft first or last consonant."""
    heard = np.flatnonzero(np.abs(sound) > 0.012 * np.abs(sound).max())
    return sound[max(0, heard[0] - RATE // 25) : heard[-1] + RATE // 16]


def levelled(sound: np.ndarray) -> np.ndarray:
    return sound * min(LOUDNESS / np.sqrt(np.mean(sound**2)), PEAK / np.abs(sound).max())


def mp3(sound: np.ndarray, kilobits: int) -> bytes:
    encoder = lameenc.Encoder()
    encoder.set_channels(1)
    encoder.set_in_sample_rate(RATE)
    encoder.set_bit_rate(kilobits)
    encoder.set_quality(2)
    return bytes(encoder.encode((sound * 32767).astype("<i2").tobytes()) + encoder.flush())


def bit_rates(wanted: dict[str, dict[str, list[Line]]]) -> dict[Line, int]:
    """A line that is in two scripts has one clip, at the higher rate."""
    rates: dict[Line, int] = {}
    for name, script in wanted.items():
        for line in (line for lines in script.values() for line in lines):
            rates[line] = max(rates.get(line, 0), KILOBITS.get(name, USUAL_KILOBITS))
    return rates


def record(lines: list[Line], rates: dict[Line, int], voices: Path) -> None:
    # All first, so that a word that cannot be read does not stop a long run near its end.
    spelt = [(line, line.phonemes or phonemes(line.spelling, line.lang)) for line in lines]
    kokoro = Kokoro(voices)
    for number, (line, sounds) in enumerate(spelt, 1):
        print(f"{number}/{len(lines)}\t{line.text}\t{sounds}", flush=True)
        clip = mp3(levelled(trimmed(kokoro.say(sounds, VOICES[line.lang], line.speed))), rates[line])
        line.clip.parent.mkdir(parents=True, exist_ok=True)
        line.clip.write_bytes(clip)


def main(voices: Path) -> None:
    wanted = scripts()
    clips = {line.clip: line for script in wanted.values() for lines in script.values() for line in lines}
    if missing := [line for clip, line in clips.items() if not clip.exists()]:
        record(missing, bit_rates(wanted), voices)
    stale = set(CLIPS.glob("*/*.mp3")) - set(clips)
    for clip in stale:
        clip.unlink()
    index = {
        name: {lang: {line.text: line.clip.name for line in lines} for lang, lines in script.items()}
        for name, script in wanted.items()
    }
    INDEX.write_text(json.dumps(index, ensure_ascii=False, indent=2) + "\n", "utf-8")
    size = sum(clip.stat().st_size for clip in clips)
    print(f"{len(missing)} made, {len(stale)} removed: {len(clips)} clips, {size / 1e6:.2f} MB")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
