"""All that the narrator says, how each line is to be pronounced, and the name of its clip."""

import hashlib
import json
import re
import subprocess
import tomllib
import unicodedata
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CLIPS = ROOT / "narrator/clips"
INDEX = CLIPS / "index.json"
# The British `bf_emma` adds a vowel to short lines: "a froggy".
VOICES = {"fr": "ff_siwis", "en": "af_heart"}
# A little slower than the voices' own pace, for children.
SPEED = 0.92
PRONUNCIATIONS = tomllib.loads((ROOT / "narrator/pronunciations.toml").read_text("utf-8"))


@dataclass(frozen=True)
class Line:
    lang: str
    text: str

    @property
    def spelling(self) -> str:
        """The text with its difficult words spelt as they sound."""
        text = self.text
        for word, sound in PRONUNCIATIONS[self.lang]["words"].items():
            text = re.sub(rf"(?<!\w){re.escape(word)}(?!\w)", sound, text, flags=re.IGNORECASE)
        # After a few words and a full stop, the French voice adds a sound of its own: « un moulagne ».
        return f"{text}," if self.lang == "fr" and text[-1].isalpha() else text

    @property
    def phonemes(self) -> str | None:
        return PRONUNCIATIONS[self.lang]["lines"].get(self.text, {}).get("phonemes")

    @property
    def speed(self) -> float:
        return PRONUNCIATIONS[self.lang]["lines"].get(self.text, {}).get("speed", SPEED)

    @property
    def clip(self) -> Path:
        """Named after all that shapes its sound, so that a change to any of it asks for a new one."""
        recipe = json.dumps([VOICES[self.lang], self.speed, self.phonemes or self.spelling])
        letters = unicodedata.normalize("NFD", self.text.lower().replace("’", " ").replace("œ", "oe"))
        words = re.findall(r"\w+", re.sub(r"[^\w\s-]", "", letters), re.ASCII)
        digest = hashlib.sha256(recipe.encode()).hexdigest()[:8]
        return CLIPS / self.lang / f"{'-'.join([*words[:4], digest])}.mp3"


def typeset(text: str) -> str:
    """As the crate `decks` sets it."""
    return re.sub(r" (?=[!?:;»])|(?<=«) ", "\u00a0", text.replace("'", "’"))


def told(story: dict, lang: str, feelings: dict[str, dict[str, str]]) -> list[str]:
    """All that a model story shows in words."""
    shown = story["words"] + [choice for question in story["questions"] for choice in question["choices"]]
    labels = [feelings[one] if isinstance(one, str) else dict(zip(("fr", "en"), one)) for one in shown]
    return [story["title"][lang], *story[lang].values(), *(one[lang] for one in story["questions"] + labels)]


def read(file: Path) -> dict:
    return tomllib.loads(file.read_text("utf-8"))


def scripts() -> dict[str, dict[str, list[Line]]]:
    """By script, then by language: the client's sentences, then the cards of that game's decks; and the model stories."""
    listed = subprocess.run(
        ["node", "tools/narrator/list.js"], cwd=ROOT / "web", check=True, stdout=subprocess.PIPE
    )
    texts: dict[str, dict[str, list[str]]] = json.loads(listed.stdout)
    for file in sorted(ROOT.glob("decks/*/cards.toml")):
        deck = read(file)
        cards = [card for kind in deck["cards"].values() for card in kind if not card.get("blank")]
        for lang in VOICES:
            texts.setdefault(deck["game"], {}).setdefault(lang, []).extend(typeset(card[lang]) for card in cards)
    feelings = {card["picture"]: card for card in read(ROOT / "decks/builder/cards.toml")["cards"]["feeling"]}
    stories = [story for file in sorted(ROOT.glob("decks/models/stories/*.toml")) for story in read(file)["story"]]
    texts["models"] = {
        lang: [typeset(text) for story in stories for text in told(story, lang, feelings)] for lang in VOICES
    }
    return {
        script: {lang: [Line(lang, text) for text in dict.fromkeys(texts[script][lang])] for lang in VOICES}
        for script in sorted(texts)
    }
