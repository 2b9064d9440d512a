import json

import pytest

from fate_generator.problems import Failure
from fate_generator.sources import SourceFile
from fate_generator.table_import import table_as_house_rules
from tests.support import MARKUP, ruleset

WEATHER = {"1-3": "Clear", "4-5": "Rain, café", "6": "Storm"}
EVEN = {"1": "Clear", "2": "3 goblins, armed", "3": "no"}


def imported(name, content, key="weather"):
    source = SourceFile(name, content if isinstance(content, bytes) else content.encode())
    table = ruleset(table_as_house_rules(source, None, None)[0]).rules.tables[key]
    return table, [{str(rolls): text for rolls, text in column.items()} for column in table.lists]


@pytest.mark.parametrize(
    ("name", "content", "rows"),
    [
        ("weather.csv", 'Roll,Result\n1-3,Clear\n4-5,"Rain, café"\n6,Storm\n', WEATHER),
        (
            "weather.csv",
            "Weather;;\r\n\r\nd6;Result;\r\n1–3;Clear;\r\n4–5;Rain, café;\r\n6;Storm;\r\n".encode("cp1252"),
            WEATHER,
        ),
        ("weather.csv", "sep=;\n1-3;Clear\n4-5;Rain, café\n6;Storm".encode("utf-16"), WEATHER),
        ("weather.txt", "1-3. Clear\n4-5) Rain, café\n6 Storm\n", WEATHER),
        ("weather.txt", "Clear\n\n3 goblins, armed\nno\n", EVEN),
        ("weather.csv", 'Result,Roll,Notes\nClear,1-3,x\n"Rain, café",4-5,\nStorm,6,', WEATHER),
        ("weather.csv", "From;To;Result\n1;3;Clear\n4;5;Rain, café\n6;6;Storm", WEATHER),
        ("weather.csv", "Sky;Weight\nClear;3\nRain, café;2\nStorm;1", WEATHER),
        ("weather.txt", "Weather\nRoll 1d6\n1-3 Clear\n4-5 Rain, café\n6 Storm", WEATHER),
        ("weather.md", "| d6 | Sky |\n|:--|---|\n| 1-3 | Clear |\n| 4-5 | Rain, café |\n| 6 | Storm |", WEATHER),
        ("weather.txt", "Name\n1,000 coins", {"1": "Name", "2": "1,000 coins"}),
        ("weather.txt", "1 goblin\n3 orcs\n2 wolves", {"1": "1 goblin", "2": "3 orcs", "3": "2 wolves"}),
        ("weather.md", "- Clear\n- 3 goblins, armed\n- no\n", EVEN),
        ("x.json", json.dumps({"id": "weather", "name": "Sky", "entries": list(EVEN.values())}), EVEN),
    ],
)
def test_each_form_gives_the_same_table(name, content, rows):
    assert imported(name, content)[1] == [rows]


def test_a_second_column_and_replacing_a_shipped_table():
    custom = {"id": "actions", "name": "Mine", "entries": ["a", MARKUP], "entries2": ["c"]}
    assert imported("x.json", json.dumps(custom), "actions")[1] == [{"1": "a", "2": MARKUP}, {"1": "c"}]
    assert imported("actions.csv", "1-2,a\n3,b", "actions")[1] == [{"1": "a", "2": "a", "3": "b"}]
    assert imported("actions.txt", "a\nb", "actions")[1] == [{"1": "a", "2": "b"}]


def test_a_table_from_2_to_12_is_rolled_with_2d6():
    assert str(imported("weather.csv", "2-6,Low\n7-12,High")[0].roll) == "2d6"


@pytest.mark.parametrize(
    ("name", "content", "says"),
    [
        ("t.csv", "1-2,a\n5-6,b", "no row for a roll of 3-4"),
        ("t.csv", "1-3,a\n3-6,b", "t.csv:2:1: .*roll of 3"),
        ("t.csv", "1-3,a\n04-May,b\n6,c", "t.csv:2:1: .*no range"),
        ("t.csv", "1,a\n2,b, unquoted\n3,c", "t.csv:2:1: .*two results"),
        ("t.csv", "Roll,Result\n02-Jan,a\n04-Mar,b", "t.csv:2:1: .*no range"),
        ("t.csv", "Roll,Result\n1,Rain, heavy\n2,Sun, hot", "too many results"),
        ("t.json", '{"entries": "a"}', "no list of text"),
        ("t.txt", "\n", "no rows"),
        ("t.xlsx", b"PK\x03\x04\x00\x81", "save it as CSV"),
    ],
)
def test_faults_name_their_line(name, content, says):
    with pytest.raises(Failure, match=says):
        imported(name, content)
