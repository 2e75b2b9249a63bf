"""Writes a Whisper folder from the hub in the file format of whisper.cpp, so both run the same weights."""

import json
import struct
from pathlib import Path

import numpy
from safetensors import safe_open

MAGIC = 0x67676D6C
HALF_PRECISION = 1
RENAMED = [
    ("model.", ""),
    ("layers.", "blocks."),
    ("self_attn_layer_norm", "attn_ln"),
    ("encoder_attn_layer_norm", "cross_attn_ln"),
    ("final_layer_norm", "mlp_ln"),
    ("self_attn", "attn"),
    ("encoder_attn", "cross_attn"),
    ("q_proj", "query"),
    ("k_proj", "key"),
    ("v_proj", "value"),
    ("out_proj", "out"),
    ("fc1", "mlp.0"),
    ("fc2", "mlp.2"),
    ("embed_positions.weight", "positional_embedding"),
    ("embed_tokens", "token_embedding"),
    ("encoder.layer_norm", "encoder.ln_post"),
    ("decoder.layer_norm", "decoder.ln"),
]


def integers(*values: int) -> bytes:
    return struct.pack(f"<{len(values)}i", *values)


def mel_filters(bands: int, bins: int) -> numpy.ndarray:
    mels = numpy.linspace(0, 15 + 27 * numpy.log(8) / numpy.log(6.4), bands + 2)
    edges = numpy.where(mels < 15, mels * 1000 / 15, 1000 * 6.4 ** ((mels - 15) / 27))
    frequencies = numpy.linspace(0, 8000, bins)
    triangles = [
        numpy.interp(frequencies, edges[band : band + 3], [0, 2 / (edges[band + 2] - edges[band]), 0])
        for band in range(bands)
    ]
    return numpy.array(triangles, dtype="<f4")


def pieces(folder: Path) -> list[bytes]:
    unprintable = [*range(0x21), *range(0x7F, 0xA1), 0xAD]
    byte_of = [*range(256), *unprintable]
    tokens = json.loads((folder / "vocab.json").read_text())
    return [bytes(byte_of[ord(letter)] for letter in spelling) for spelling in sorted(tokens, key=tokens.get)]


def convert(folder: Path, target: Path) -> None:
    config = json.loads((folder / "config.json").read_text())
    sizes = (
        "vocab_size max_source_positions d_model encoder_attention_heads encoder_layers "
        "max_target_positions d_model decoder_attention_heads decoder_layers num_mel_bins"
    )
    with target.open("wb") as out, safe_open(folder / "model.safetensors", "numpy") as tensors:
        out.write(integers(MAGIC, *(config[size] for size in sizes.split()), HALF_PRECISION))
        filters = mel_filters(config["num_mel_bins"], 201)
        out.write(integers(*filters.shape) + filters.tobytes())
        vocabulary = pieces(folder)
        out.write(integers(len(vocabulary)))
        out.writelines(integers(len(piece)) + piece for piece in vocabulary)
        for name in tensors.keys():
            values = tensors.get_tensor(name)
            for old, new in RENAMED:
                name = name.replace(old, new)
            is_half = values.ndim > 1 and "positional" not in name
            if "conv" in name and values.ndim == 1:
                values = values[:, None]
            out.write(integers(values.ndim, len(name), is_half, *reversed(values.shape)))
            out.write(name.encode() + values.astype("<f2" if is_half else "<f4").tobytes())
