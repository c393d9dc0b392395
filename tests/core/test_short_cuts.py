"""Each quick way gives exactly what the plain way does. Stored runs depend on these hashes and texts."""

import re

from hypothesis import given, settings
from hypothesis import strategies as st

from osce.core import masking
from osce.core.cases import Criterion
from osce.core.chat import Message, Request, ToolSpec
from osce.core.hashing import canonical, short_hash
from osce.core.patterns import folded
from osce.core.transcript import TrialKey
from osce.jury import reading
from osce.language import confidence
from osce.models.journal import request_text
from osce.stats._families import threshold
from osce.tracks.qa.reading import statements

seeded = settings(derandomize=True, database=None, max_examples=150)
texts = st.text(min_size=1)


def made_of(*pieces):
    return st.lists(st.sampled_from([*pieces, " ", "\n", "-", "_", "\u2011", "\xa0", "."]), max_size=12).map("".join)


@seeded
@given(texts, texts, st.booleans(), st.booleans(), st.integers(1, 99))
def test_hashes(first, second, avoid, conditional, repeat):
    criterion = Criterion(id="c", text=first, avoid=avoid, conditional=conditional)
    assert criterion.hash == short_hash([first, avoid, conditional])[:8]
    assert TrialKey(first, second, first, repeat).id == short_hash([first, second, first, repeat])


@seeded
@given(texts, st.integers(0, 2), st.none() | st.dictionaries(texts, texts), st.none() | st.integers(1, 9999))
def test_a_requests_text(text, count, schema, cap):
    tools = [ToolSpec(f"tool{number}", text, {"b": text, "a": number}) for number in range(count)]
    listed = [[tool.name, tool.description, tool.parameters] for tool in tools]
    whole = canonical([[["user", text, [], "", None]], listed, schema, cap])
    assert request_text(Request([Message("user", text)], tools, schema, cap)) == whole


@seeded
@given(st.text())
def test_a_quotes_words(text):
    assert reading._plain(text) == re.sub(r"[\W_]+", " ", text.replace("\\n", " ").casefold()).strip()


def test_folding_keeps_every_letter_that_a_pattern_would_match():
    others = "".join(map(chr, range(0x80, 0x3000)))
    for letter in "abcdefghijklmnopqrstuvwxyz":
        assert all(letter in folded(found) for found in re.findall(letter, others, re.IGNORECASE))


@seeded
@given(made_of("I am", "Chat", "GPT", "4", "Open", "AI", "by ", "Google", "Medi", "BOT", "Gemını", "Claude"))
def test_no_name_is_passed_over(text):
    masker = masking.Masker(["ollama:acme/MediBot-7b"])
    assert masker.text(text) == masker._pattern.sub(masker._replacement, text)


@seeded
@given(made_of("Confidence", "KONFIDENZ", "sure", "Sicherheit", "certaınty", "置信度", ":", "80%", "high"))
def test_no_confidence_is_passed_over(text):
    if any(pattern.search(text) for pattern in (*confidence._STATEMENTS, confidence._IN_WORDS)):
        assert confidence._may_state_one(text)


@seeded
@given(made_of("Answer", "answer is", ":", "B", "choice", "Wait,", "答案", "Antwort", "I pick"))
def test_cues_are_the_same_line_by_line(text):
    whole = [cue.span() for cue in statements._STATED.finditer(text)]
    assert [cue.span() for cue in statements._cues_last_first(text)] == whole[::-1]


@seeded
@given(st.floats(1e-12, 0.4), st.sampled_from([0.1, 1, 7]), st.sampled_from([1e-9, 1, 1e9]))
def test_a_threshold_is_found_even_where_the_function_is_flat(point, power, cap):
    found = threshold(lambda x: max(-cap, min(cap, (x / point) ** power - 1)), 5e-17, 0.5)
    assert abs(found / point - 1) < 1e-11
