"""How close a free-text answer is to its reference. Every figure is a fraction, and Chinese is split by character."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from functools import cache
from typing import Any

from osce.core.errors import InputError, require
from osce.core.patterns import compiled_on_use
from osce.tracks.qa.reading.statements import CJK, is_chinese

LABELS = {
    "exact_match": "Exact match",
    "precision": "Precision",
    "recall": "Recall",
    "f1": "F1",
    "bleu": "BLEU",
    "rouge_1": "ROUGE-1",
    "rouge_2": "ROUGE-2",
    "rouge_l": "ROUGE-L",
    "meteor": "METEOR",
    "bertscore": "BERTScore",
}
OVERLAP = ("precision", "recall", "f1")
GIVES = {
    "bleu": ("bleu",),
    "rouge": ("rouge_1", "rouge_2", "rouge_l"),
    "meteor": ("meteor",),
    "bertscore": ("bertscore",),
}

_TOKEN = compiled_on_use(rf"[{CJK}]|[^\W_{CJK}]+")
# Signs that change a medical answer: 0.5 is not 5, CD4+ is not CD4-, and <7 is not >7.
_WORD_OR_SIGN = compiled_on_use(rf"[{CJK}]|(?:(?<!\w)-)?\d*\.?\d+|[^\W\d_{CJK}]+|[+<>≤≥↑↓]|(?<=\w)-(?!\w)")


def tokens(text: str) -> list[str]:
    """For ASCII text these are the tokens of rouge-score, which would drop every other script."""
    return _TOKEN.findall(unicodedata.normalize("NFKC", text).lower())


def words(text: str) -> list[str]:
    """What exact match and F1 compare. An article goes only before a word, so "hepatitis A" keeps its letter."""
    text = unicodedata.normalize("NFKC", text).strip()
    return _WORD_OR_SIGN.findall(re.sub(r"(?:^(?:A|An|The)|\b(?:a|an|the)) (?=\w{2})", "", text).casefold())


def overlap(given: Sequence[object], wanted: Sequence[object]) -> dict[str, float]:
    shared = (Counter(given) & Counter(wanted)).total()
    if not shared:
        return dict.fromkeys(OVERLAP, 0.0)
    return {
        "precision": shared / len(given),
        "recall": shared / len(wanted),
        "f1": 2 * shared / (len(given) + len(wanted)),
    }


def measure(answer: str, references: Sequence[str], names: Sequence[str], encoder: str = "") -> dict[str, float]:
    """Exact match, word overlap and the named metrics, each against the reference that suits it best."""
    given, wanted = words(answer), [words(reference) for reference in references]
    found = max((overlap(given, one) for one in wanted), key=lambda scores: scores["f1"])
    found["exact_match"] = float(answer.strip() in references or (bool(given) and given in wanted))
    if not answer.strip():
        return found | {metric: 0.0 for name in names for metric in GIVES[name]}
    if "bleu" in names:
        chinese = bool(re.search(f"[{CJK}]", "".join(references)))
        found["bleu"] = min(1.0, round(_bleu(chinese).sentence_score(answer, list(references)).score / 100, 12))
    if "rouge" in names:
        scores = _rouge().score_multi(references, answer)
        found |= {f"rouge_{size.lower()}": float(scores[f"rouge{size}"].fmeasure) for size in "12L"}
    if "meteor" in names:
        found["meteor"] = float(_meteor()([tokens(reference) for reference in references], tokens(answer)))
    if "bertscore" in names:
        scorer = _bertscore(encoder, is_chinese(references[0]))
        found["bertscore"] = max(-1.0, min(1.0, float(scorer.score([answer], [list(references)])[2][0])))
    return found


def prepare(names: Sequence[str], encoder: str, reference: str) -> None:
    """Load what the metrics need, so that a missing piece stops a run before its first call."""
    if "bleu" in names:
        _bleu(False)
    if "rouge" in names:
        _rouge()
    if "meteor" in names:
        _meteor()
    if "bertscore" in names:
        _bertscore(encoder, is_chinese(reference))


@cache
def _bleu(chinese: bool) -> Any:
    return require("sacrebleu", "metrics", "BLEU").BLEU(tokenize="zh" if chinese else "13a", effective_order=True)


class _Tokeniser:
    tokenize = staticmethod(tokens)


@cache
def _rouge() -> Any:
    library = require("rouge_score.rouge_scorer", "metrics", "ROUGE")
    return library.RougeScorer(["rouge1", "rouge2", "rougeL"], tokenizer=_Tokeniser())


@cache
def _meteor() -> Any:
    score = require("nltk.translate.meteor_score", "metrics", "METEOR").meteor_score
    try:
        score([["ill"]], ["sick"])
    except LookupError as error:
        raise InputError(
            "METEOR needs the WordNet word list, which is not on this machine",
            fix="Run `python -m nltk.downloader wordnet omw-1.4`, or set NLTK_DATA to a folder that has it, "
            "or leave meteor out of --text-metrics.",
        ) from error
    return score


def _bertscore(encoder: str, chinese: bool) -> Any:
    return _scorer(encoder or ("bert-base-chinese" if chinese else "roberta-large"))


@cache
def _scorer(encoder: str) -> Any:
    library = require("bert_score", "nli", "BERTScore")
    named = re.fullmatch(r"(.+):(\d+)", encoder)
    model = named[1] if named else encoder
    tuned = library.utils.model2layers
    layer = int(named[2]) if named else tuned.get(model) or tuned.get(model.rpartition("/")[2])
    if layer is None:
        raise InputError(
            f"bert-score does not know which layer of {model} to use",
            fix=f"Name one, as in --bertscore-model {model}:9",
        )
    try:
        return library.BERTScorer(model_type=model, num_layers=layer)
    except (OSError, ValueError, AssertionError) as error:
        raise InputError(
            f"BERTScore cannot load the model {model} ({str(error).splitlines()[0][:200]})",
            fix=f"Fetch it with `hf download {model}`, or give a folder that holds an encoder with --bertscore-model.",
        ) from error
