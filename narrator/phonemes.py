"""Text to the phonemes that Kokoro was trained on: espeak-ng's, with one letter for a diphthong."""

import re
import subprocess

ESPEAK_VOICES = {"fr": "fr-fr", "en": "en-us"}
PUNCTUATION = r"([,;:.!?…]+)"
VOWELS = "aɑeɛəioɔuyøœ"
TIED = {"a^ɪ": "I", "a^ʊ": "W", "e^ɪ": "A", "o^ʊ": "O", "ɔ^ɪ": "Y", "d^ʒ": "ʤ", "t^ʃ": "ʧ"}
LETTERS = {
    "fr": TIED,
    "en": TIED | {"ʔˌn̩": "tᵊn", "n̩": "ᵊn", "ə^l": "ᵊl", "ɜːɹ": "ɜɹ", "ɜː": "ɜɹ", "ɚɹ": "əɹ", "ɚ": "əɹ", "ː": "", "o": "ɔ", "ɾ": "T", "r": "ɹ"},
}


def of_clause(clause: str, lang: str) -> str:
    """A word that espeak-ng took for another language's comes between names of languages, in brackets."""
    command = ["espeak-ng", "-q", "--ipa", "--tie=^", "-v", ESPEAK_VOICES[lang], "--stdin"]
    sounds = subprocess.run(command, input=clause, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout
    for tied, letter in LETTERS[lang].items():
        sounds = sounds.replace(tied, letter)
    return " ".join(re.sub(r"[-^]", "", sounds).split())


def stressed(sounds: str, lang: str) -> str:
    """French leans on a clause's last vowel. espeak-ng does not on a small word: « Ça se passe où ? »"""
    if lang != "fr" or "ˈ" in sounds.rpartition(" ")[2]:
        return sounds
    return re.sub(f"ˌ?([{VOWELS}][^{VOWELS}]*)$", r"ˈ\1", sounds)


def phonemes(text: str, lang: str) -> str:
    """espeak-ng drops the punctuation, from which Kokoro takes its tune."""
    plain = re.sub(r"[«»“”]", "", text).replace("’", "'").strip()
    if not re.search(f"{PUNCTUATION}$", plain):
        plain += "."
    pieces = re.split(PUNCTUATION, plain)
    clauses = [stressed(of_clause(clause, lang), lang) for clause in pieces[:-1:2]]
    sounds = " ".join(clause + mark for clause, mark in zip(clauses, pieces[1::2]))
    if "(" in sounds:
        raise ValueError(f"Respell the foreign word in narrator/pronunciations.toml: {text} = {sounds}")
    return sounds
