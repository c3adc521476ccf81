"""Messages keep their template apart from their values, so that they can be translated."""

import ast
from string import Formatter

import pytest
from pydantic import BaseModel

from appliance.messages import NO_MESSAGE, Message
from tests.support.paths import PROJECT


def faults_in(source):
    """The lines on which a message's template is not a literal, or does not match its values."""
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Call(func=ast.Name(id="Message"), args=[ast.Constant(value=str(template))]):
                placeholders = {name for _, name, _, _ in Formatter().parse(template) if name}
                if placeholders != {each.arg for each in node.keywords}:
                    yield node.lineno
            case ast.Call(func=ast.Name(id="Message")):
                yield node.lineno


def test_every_template_is_a_literal_with_a_value_for_each_placeholder():
    sources = {path: path.read_text("utf-8") for path in (PROJECT / "appliance").rglob("*.py")}
    using = {path: source for path, source in sources.items() if "Message(" in source}
    assert len(using) > 100
    assert [f"{path}:{line}" for path in using for line in faults_in(using[path])] == []


@pytest.mark.parametrize(
    "source", ['Message(f"Pair {n}")', "Message(text)", 'Message("{a}")', 'Message("A", a=1)']
)
def test_a_faulty_template_is_noticed(source):
    assert list(faults_in(source)) == [1]


def test_braces_in_a_users_text_stay_text():
    assert str(Message("{name} is playing.", name="{0.__class__}")) == "{0.__class__} is playing."
    assert str(Message.verbatim("{x}")) == "{x}"


def test_messages_nest_and_join():
    inner = Message("Board {board} is fouled.", board=7)
    whole = Message.joined([Message("Row 3: {cause}", cause=inner), None, NO_MESSAGE, inner])
    assert str(whole) == "Row 3: Board 7 is fouled. Board 7 is fouled."
    assert not Message.joined([None, NO_MESSAGE])


def test_a_message_is_a_string_in_json():
    class Answer(BaseModel):
        said: list[Message]
        problem: Message | None = None
        remark: Message = NO_MESSAGE

    answer = Answer(said=[Message("Table {table}", table=2)])
    assert answer.model_dump_json() == '{"said":["Table 2"],"problem":null,"remark":""}'
    assert str(Answer.model_validate_json(answer.model_dump_json()).said[0]) == "Table 2"
    schema = Answer.model_json_schema(mode="serialization")["properties"]
    assert schema["said"]["items"] == {"type": "string"}
    assert schema["remark"]["default"] == ""
