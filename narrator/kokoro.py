"""Phonemes to sound, on one thread."""

import json
from pathlib import Path

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download

MODEL = "onnx-community/Kokoro-82M-v1.0-ONNX"
RATE = 24_000


class Kokoro:
    def __init__(self, voices: Path) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        self.session = onnxruntime.InferenceSession(hf_hub_download(MODEL, "onnx/model.onnx"), options)
        tokenizer = json.loads(Path(hf_hub_download(MODEL, "tokenizer.json")).read_text("utf-8"))
        self.tokens: dict[str, int] = tokenizer["model"]["vocab"]
        self.voices = voices

    def say(self, phonemes: str, voice: str, speed: float) -> np.ndarray:
        # A voice has a style for each length of line.
        styles = np.fromfile(self.voices / f"{voice}.bin", np.float32).reshape(-1, 1, 256)
        if unknown := set(phonemes) - set(self.tokens):
            raise ValueError(f"Kokoro has no sound for {unknown}, in: {phonemes}")
        if len(phonemes) > len(styles):
            raise ValueError(f"Split this line, which is over {len(styles)} phonemes long: {phonemes}")
        inputs = {
            "input_ids": np.array([[0, *(self.tokens[sound] for sound in phonemes), 0]]),
            "style": styles[len(phonemes) - 1],
            "speed": np.array([speed], np.float32),
        }
        return self.session.run(None, inputs)[0].ravel()
