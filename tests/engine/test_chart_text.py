import pytest
from hypothesis import given
from hypothesis import strategies as st

from hmtw_table.engine.chart_keys import TOP
from hmtw_table.engine.chart_text import MAX_ENTRY, read_chart
from hmtw_table.engine.limits import CHART_TEXT
from hmtw_table.engine.refusal import Refusal

GRINDER = [(1, 5, "Torches gutter"), (6, 20, "Rats"), (21, 21, "A rumor")]


def rows(text, keyed=None):
    return [(row.low, row.high, row.text) for row in read_chart(text, keyed).rows]


def refusal(text, keyed=None):
    with pytest.raises(Refusal) as caught:
        read_chart(text, keyed)
    return caught.value.message


@pytest.mark.parametrize(
    "separator",
    [",", ", ", ";", "\t", " | ", ": ", ":", ". ", ") ", " - ", " \u2013 ", "—", " = ", " ", "   "],
)
@pytest.mark.parametrize(
    "keys",
    [
        ("I-V", "VI-XX", "XXI"),
        ("i \u2013 v", "vi \u2013 xx", "xxi"),
        ("1\u20135", "6\u201320", "21"),
        ("01 to 05", "06 to 20", "21+"),
        ("1..5", "6..20", "21.0"),
        ("\u2160-\u2164", "\u2165-\u2169\u2169", "twenty-one"),
        ("The Magician to The Hierophant", "Lovers-Judgment", "the world"),
    ],
)
def test_any_spelling_of_a_key_goes_with_any_separator(keys, separator):
    lines = [key + separator + text for key, (_, _, text) in zip(keys, GRINDER, strict=True)]
    assert rows("\n".join(lines)) == GRINDER


@pytest.mark.parametrize(
    "text",
    [
        "\ufeffCard,Entry\r\n1-5,Torches gutter\r\n,\r\n6-20,Rats\r\n\r\n21,A rumor\r\n",
        "sep=;\nKarte;Ergebnis\n1-5;Torches gutter;;\n6-20;Rats;;\n21;A rumor;;",
        '"Card","Entry"\n"1-5","Torches gutter"\n"6-20","Rats"\n"21","A rumor"',
        "| Card | Entry |\n|:--|--|\n| **I-V** | Torches gutter |\n| VI-XX | Rats |\n|XXI|A rumor|",
        "- I-V: Torches gutter\n* **VI-XX:** Rats\n• (XXI) A rumor",
        "From,To,Entry\n1,5,Torches gutter\n6,20,Rats\n21,,A rumor",
        "Entry\tCard\nTorches gutter\tI-V\nRats\tVI-XX\nA rumor\tXXI",
        ",Card,Entry\n0,I-V,Torches gutter\n1,VI-XX,Rats\n2,XXI,A rumor",
        ",,\n,I-V,Torches gutter\n,VI-XX,Rats\n,XXI,A rumor",
        '\'1-5,Torches gutter\n="6-20",Rats\n21,A rumor',
        "I-V\nTorches gutter\nVI-XX\nRats\nXXI\nA rumor",
        "I-V: Torches\n     gutter\n## Encounters\nVI-XX\xa0Rats\nXXI\tA rumor",
        "```csv\n1-5,Torches gutter\n6-20,Rats\n21,A rumor\n```" + "\n," * 1000,
        "I.-V. Torches gutter\nVI.-XX. Rats\nXXI The World: A rumor",
        "21: A rumor\n1, 2, 3, 4 or 5: Torches gutter\n6-20: Rats",
    ],
)
def test_documents_and_spreadsheets_are_read_as_they_come(text):
    assert rows(text) == GRINDER


@pytest.mark.parametrize(
    "title",
    ["Level 1: the Sewers", "The Tower", "The Tower of Screams", "21 hangovers", "Rats, mostly"],
)
@pytest.mark.parametrize("form", ["{}\n\n", "# {}\nCard,Entry\n", '"{}",\nRoll,Result\n'])
def test_a_title_row_names_the_table(title, form):
    chart = read_chart(form.format(title) + "1-5,Torches gutter\n6-20,Rats\n21,A rumor", None)
    assert (chart.title, len(chart.rows)) == (title, 3)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("3,A rat, a bat and 1,000 gold", "A rat, a bat and 1,000 gold"),
        ('3,"A rat,\n4 bats say ""hi"""', 'A rat,\n4 bats say "hi"'),
        ('3,"Help!" cries a voice', '"Help!" cries a voice'),
        ("3, 4 rats", "4 rats"),
        ("3: swords, cups, coins", "swords, cups, coins"),
        ("3,<b>李雷</b> 🐺 ½", "<b>李雷</b> 🐺 ½"),
    ],
)
def test_an_entry_keeps_its_own_words(line, words):
    assert rows(f"1,Dust\n2,Mud\n{line}", "value")[2:] == [(3, 3, words)]


def test_a_dash_before_a_number_is_a_separator_where_the_other_lines_use_it_so():
    assert rows("1 - Dust\n2 - 4 rats\n5 - King of rats\n6 - Mud", "value") == [
        (1, 1, "Dust"),
        (2, 2, "4 rats"),
        (5, 5, "King of rats"),
        (6, 6, "Mud"),
    ]


def test_further_columns_join_the_entry():
    assert rows("XX,Encounter,Rats\nXXI,Rumor,A door") == [
        (20, 20, "Encounter — Rats"),
        (21, 21, "Rumor — A door"),
    ]


def test_courts_and_suits_have_their_numbers():
    assert rows("Ace-10: a\nPage (11): b\nKnight/Queen: c\nK: d") == [
        (1, 10, "a"),
        (11, 11, "b"),
        (12, 13, "c"),
        (14, 14, "d"),
    ]
    assert rows("Wands or Swords: a\nCoins: b") == [(1, 1, "a"), (2, 2, "b"), (4, 4, "a")]


@pytest.mark.parametrize(
    ("text", "keyed"),
    [
        ("I-V: a", "major"),
        ("15: a", "major"),
        ("1-7: a\n8-14: b", "value"),
        ("I-X: a\nPage: b", "value"),
        ("Value,Entry\n1-7,a", "value"),
        ("Cups: a", "suit"),
    ],
)
def test_the_keys_tell_what_a_table_is_keyed_by(text, keyed):
    assert read_chart(text, None).keyed == keyed


def test_numbers_that_fit_either_deck_need_a_choice():
    assert "Choose whether" in refusal("1-5: a\n6-10: b")
    assert read_chart("1-5: a\n6-10: b", "major").keyed == "major"


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("banana,Rats", "does not begin with a card"),
        ("6-Z,Rats", "does not begin with a card"),
        ("XXII,Rats", "runs from I to XXI"),
        ("Page,Rats", "runs from I to XXI"),
        ("The Fool,Rats", "the Fool"),
        ("10-6,Rats", "backwards"),
        ("5-6,Rats", "line 1 has too"),
        ("6 of Cups: Rats", "not both"),
        ("6,", "no entry"),
        ('6,"Rats', "never closes"),
        *[
            (f"{date},Rats", "begins with a date")
            for date in ["10-Jun", "Jun-10", "6/10/2025", "2025-06-10", "06. Okt", "45818", "6/10"]
        ],
    ],
)
def test_an_unreadable_line_is_named_with_its_reason(line, reason):
    message = refusal(f"1-5,Torches gutter\n\n{line}\n21,A rumor", "major")
    assert message.startswith(f"Line 3 (“{line}”)")
    assert reason in message


@pytest.mark.parametrize("first", ["I-Z,Torches", "l-5: Torches", "5-Jan,Torches", "won,Torches"])
def test_a_mistyped_first_entry_is_not_taken_for_a_title(first):
    assert refusal(f"{first}\nVI-XX,Rats\nXXI,A rumor").startswith("Line 1 ")


def test_every_bad_line_is_named_counting_the_lines_inside_quotes():
    message = refusal('1,"Dust\nand mud"\nwhat,Rats\n21,A rumor\n30,Bats')
    assert [line[:6] for line in message.splitlines()] == ["Line 3", "Line 5"]


def test_limits_are_named():
    assert rows("XXI: " + "a" * MAX_ENTRY) == [(21, 21, "a" * MAX_ENTRY)]
    assert "1,000 characters" in refusal("XXI: " + "a" * (MAX_ENTRY + 1))
    assert "30,000 characters" in refusal("a" * (CHART_TEXT + 1))


@pytest.mark.parametrize("text", ["", " \n,,\n", "Only a title", "Card,Entry\n"])
def test_text_without_entries_is_refused(text):
    assert "No entries" in refusal(text)


PIECES = [
    *'\n\n\n\t,;|:"- .*#+/(',
    "1",
    "5",
    "14",
    "21",
    "IV",
    "Page",
    "Cups",
    "the ",
    "Jan",
    "rat",
]


@given(
    st.lists(st.sampled_from(PIECES) | st.text(max_size=2), max_size=40).map("".join),
    st.sampled_from([None, *TOP]),
)
def test_any_text_gives_a_sound_table_or_a_refusal(text, keyed):
    try:
        chart = read_chart(text, keyed)
    except Refusal:
        return
    covered = [number for row in chart.rows for number in range(row.low, row.high + 1)]
    assert covered == sorted(set(covered))
    assert 1 <= covered[0] <= covered[-1] <= TOP[chart.keyed]
    assert all(0 < len(row.text) <= MAX_ENTRY for row in chart.rows)
