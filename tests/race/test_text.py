import pytest

from solrace.race.errors import Refusal
from solrace.race.identifiers import CODE_ALPHABET, new_code, new_secret, read_code
from solrace.race.text import clean_name, distinct_name

FAMILY = "👨‍👩‍👧‍👦"
SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


@pytest.mark.parametrize(
    "name", ["A", "x" * 24, "李雷", "محمد", "می\u200cخواهم", "हिन्दी", FAMILY * 24, "❤️", SCOTLAND, "<b>&{0}%s"]
)
def test_any_script_or_emoji_is_kept(name):
    assert clean_name(name) == name


@pytest.mark.parametrize(
    ("typed", "name"), [("  Ann \n Lee ", "Ann Lee"), ("A\u200bnn\u200f", "Ann"), ("Zoe\u0308", "Zoë")]
)
def test_names_are_tidied(typed, name):
    assert clean_name(typed) == name


@pytest.mark.parametrize(
    "name",
    [
        *["", "   ", "\u200b", "\u200d\ufe0f", "\u3164", "\u2800", "\u115f\u1160", "\u0301", "\U000e0041"],
        *["x" * 25, "Ann\u202egnp", "\u2067Ann", "Ann\x00", "Ann\x1b[2J", "\ud800", "Z" + "\u0336" * 40],
    ],
    ids=ascii,
)
def test_bad_names(name):
    with pytest.raises(Refusal) as refusal:
        clean_name(name)
    assert refusal.value.code == "bad_name"


@pytest.mark.parametrize(
    ("name", "taken", "distinct"),
    [
        ("Ann", ["Bob"], "Ann"),
        ("\u0410nna", ["Anna"], "\u0410nna 2"),
        ("anna", ["\u0410NN\u0410"], "anna 2"),
        ("BiII", ["Bill"], "BiII 2"),
        ("Анна", ["Anna", "Hanna"], "Анна"),
        ("Zoë", ["Zoe"], "Zoë"),
        ("ann", ["Ann", "Ann 2"], "ann 3"),
        ("Ａnn\u200d", ["Ann"], "Ａnn\u200d 2"),
        (FAMILY * 24, [FAMILY * 24], FAMILY * 22 + " 2"),
    ],
)
def test_a_duplicate_is_told_apart(name, taken, distinct):
    assert distinct_name(name, taken) == distinct


@pytest.mark.parametrize(
    "typed",
    [
        *["ACD234", "acd234", " acd 234\n", "ACD-234", "acd–234", "ＡＣＤ２３４"],
        *[
            "https://example.org/cards/#/join/ACD234",
            "Join: http://a:1/?x=1#/join/acd-234.",
            "a/%23/join/ACD234",
        ],
    ],
)
def test_codes_are_read_however_they_are_typed(typed):
    assert read_code(typed) == "ACD234"


@pytest.mark.parametrize("typed", ["", "ACD23", "ACD2345", "ACD23*", "{ACD23}", "#/join/"])
def test_what_is_no_code(typed):
    assert read_code(typed) is None


def test_codes_have_no_look_alikes_and_tokens_128_bits():
    for alike in ("0OQD", "1IL", "2Z", "5S", "6G", "8B", "UV"):
        assert len(set(alike) & set(CODE_ALPHABET)) <= 1
    assert read_code(code := new_code()) == code
    assert len(bytes.fromhex(new_secret())) == 16
