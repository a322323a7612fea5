"""Prints the JSON Schema from which the client's message types are generated."""

import json

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema
from typing_extensions import TypedDict

from solrace.protocol.incoming import ClientMessage
from solrace.protocol.outgoing import ChallengePreview, ServerMessage
from solrace.race.record import Record


class Protocol(TypedDict):
    client: ClientMessage
    server: ServerMessage
    record: Record
    challenge: ChallengePreview


class _WithoutFieldTitles(GenerateJsonSchema):
    """A title on each field would become a TypeScript alias for each."""

    def field_title_should_be_set(self, schema: object) -> bool:
        return False


if __name__ == "__main__":
    print(json.dumps(TypeAdapter(Protocol).json_schema(schema_generator=_WithoutFieldTitles), indent=1))
