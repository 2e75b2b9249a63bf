"""Veillée's speech engine beside whisper.cpp: the same weights and clips, in one run.

    pip install jiwer num2words numpy safetensors
    cargo build --release -p speech --example utterances
    python3 bench/speech/run.py MODEL_FOLDER CLIPS_FOLDER

whisper-cli and whisper-quantize must be on the PATH. docs/speech.md has the method.
"""

import argparse
import os
import re
import subprocess
import sys
import tempfile
import unicodedata
import wave
from dataclasses import dataclass
from pathlib import Path

import jiwer
from num2words import num2words

import ggml

REPOSITORY = Path(__file__).resolve().parents[2]
Command = list[str | Path]


@dataclass
class Result:
    texts: list[str]
    cpu_seconds: float
    megabytes: float


def words(text: str) -> str:
    """Case, punctuation and the way that a number is written are not errors. Accents and endings are."""
    text = unicodedata.normalize("NFC", text).lower().replace("œ", "oe")
    text = re.sub(r"\d+", lambda digits: f" {num2words(int(digits[0]), lang='fr')} ", text)
    return " ".join(re.findall(r"\w+", text))


def error_rate(clips: list[Path], texts: list[str]) -> float:
    said = [words(clip.with_suffix(".txt").read_text()) for clip in clips]
    return 100 * jiwer.wer(said, [words(text) for text in texts])


def seconds(clip: Path) -> float:
    with wave.open(str(clip)) as sound:
        return sound.getnframes() / sound.getframerate()


def measured(command: Command) -> Result:
    """GNU time starts the command, since a child of this process would count its parent's memory."""
    done = subprocess.run(["time", "-f", "\n%U %S %M", *command], capture_output=True, check=True)
    user, system, kilobytes = map(float, done.stderr.splitlines()[-1].split())
    return Result(done.stdout.decode(errors="replace").splitlines(), user + system, kilobytes * 1024 / 1e6)


def whisper_cpp(model: Path, clips: list[Path], flags: list[str]) -> Result:
    outputs = [model.with_name(clip.stem) for clip in clips]
    files = [argument for clip, output in zip(clips, outputs) for argument in ("-f", clip, "-of", output)]
    result = measured(["whisper-cli", "-m", model, "-l", "fr", "-otxt", *flags, *files])
    result.texts = [output.with_suffix(".txt").read_text(errors="replace") for output in outputs]
    return result


def whisper_cpp_cut(model: Path, clips: list[Path], spare_positions: int) -> Result:
    """Its quickest settings. The context is a flag, so each clip is a process, and one load is counted."""
    flags = ["-t", "1", "-bs", "1", "-bo", "1", "-nf", "-nt"]
    empty = model.with_name("empty.wav")
    with wave.open(str(empty), "wb") as sound:
        sound.setparams((1, 2, 16000, 0, "NONE", ""))
        sound.writeframes(bytes(2))
    load = min(measured(["whisper-cli", "-m", model, "-l", "fr", *flags, empty]).cpu_seconds for _ in range(3))
    contexts = [min(1500, round(50 * seconds(clip)) + spare_positions) for clip in clips]
    flags.append(
        min(
            ["--flash-attn", "--no-flash-attn"],
            key=lambda flag: whisper_cpp(model, clips[:3], [*flags, "-ac", str(contexts[0]), flag]).cpu_seconds,
        )
    )
    runs = [whisper_cpp(model, [clip], [*flags, "-ac", str(context)]) for clip, context in zip(clips, contexts)]
    cpu_seconds = load + sum(run.cpu_seconds - load for run in runs)
    return Result([run.texts[0] for run in runs], cpu_seconds, max(run.megabytes for run in runs))


def require_vector_instructions(model: Path, clip: Path) -> None:
    """Some packaged builds have none, which would flatter us several times over."""
    command: Command = ["whisper-cli", "-m", model, "-ac", "64", "-d", "1", clip]
    log = subprocess.run(command, capture_output=True, text=True, errors="replace", check=True).stderr
    if not re.search(r"(AVX2|NEON) = 1", log):
        sys.exit("This whisper.cpp uses neither AVX2 nor NEON. Build it for this processor.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("model", type=Path)
    parser.add_argument("clips", type=Path, help="16 kHz WAV files, each with its words in a .txt")
    parser.add_argument("--engine", type=Path, default=REPOSITORY / "target/release/examples/utterances")
    parser.add_argument("--alone", action="store_true", help="leave whisper.cpp out")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="take one clip in N")
    options = parser.parse_args()
    clips = sorted(options.clips.glob("*.wav"))[:: options.every]
    duration = sum(map(seconds, clips))
    count = sum(len(words(clip.with_suffix(".txt").read_text()).split()) for clip in clips)
    print(f"{len(clips)} clips, {duration:.0f} s, {count} words; {os.cpu_count()} cores\n")
    print("| | Word errors | CPU time | Of real time | Veillée's share of that | Peak memory |\n" + "|---" * 6 + "|")
    ours = measured([options.engine.resolve(), options.model, *clips])

    def report(name: str, result: Result) -> None:
        cpu = result.cpu_seconds
        print(
            f"| {name} | {error_rate(clips, result.texts):.1f}% | {cpu:.1f} s | {cpu / duration:.2f} "
            f"| {ours.cpu_seconds / cpu:.2f} | {result.megabytes:.0f} MB |",
            flush=True,
        )

    report("Veillée", ours)
    if options.alone:
        return
    with tempfile.TemporaryDirectory() as folder:
        half, quantised = Path(folder, "f16.bin"), Path(folder, "q8_0.bin")
        ggml.convert(options.model, half)
        subprocess.run(["whisper-quantize", half, quantised, "q8_0"], capture_output=True, check=True)
        require_vector_instructions(quantised, clips[0])
        report("whisper.cpp, quickest", whisper_cpp_cut(quantised, clips, spare_positions=64))
        report("whisper.cpp, defaults", whisper_cpp(half, clips, []))
    if noises := sorted(options.clips.glob("noises/*.wav")):
        invented = [text for text in measured([options.engine.resolve(), options.model, *noises]).texts if text.strip()]
        print(f"\nVeillée wrote words for {len(invented)} of {len(noises)} noises: {invented}")


if __name__ == "__main__":
    main()
