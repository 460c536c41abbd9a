"""A call's parameters, whether they came as JSON, a form or multipart."""

import json
from dataclasses import dataclass
from typing import Any, TypeVar
from urllib.parse import parse_qsl

from aiohttp import BodyPartReader, ClientResponse, MultipartReader, web

from bot.playground.emulator.errors import bad

Shape = TypeVar("Shape", list[Any], dict[str, Any])


@dataclass(frozen=True)
class Upload:
    name: str
    data: bytes


class Params(dict[str, Any]):
    def text(self, name: str) -> str:
        value = self.get(name)
        return "" if value is None else str(value)

    def number(self, name: str) -> int | None:
        value = self.get(name)
        try:
            return None if value in (None, "") else int(str(value))
        except ValueError:
            return None

    def flag(self, name: str) -> bool:
        return self.text(name).lower() in ("true", "1", "yes")

    def nested(self, name: str, shape: type[Shape]) -> Shape | None:
        """An object or array, which a form carries as JSON text."""
        value = self.get(name)
        if value is None or value == "":
            return None
        try:
            value = json.loads(value) if isinstance(value, str) else value
        except ValueError:
            value = None
        if not isinstance(value, shape):
            raise bad(f"can't parse {name.replace('_', ' ')} JSON object")
        return value

    def upload(self, name: str) -> Upload | None:
        value = self.get(name)
        if isinstance(value, str) and value.startswith("attach://"):
            value = self.get(value.removeprefix("attach://"))
        return value if isinstance(value, Upload) else None


async def read_params(source: web.BaseRequest | ClientResponse) -> Params:
    """The body of a call, or of a webhook's response."""
    try:
        if source.content_type.startswith("multipart/"):
            return await _read_parts(MultipartReader(source.headers, source.content))
        body = await source.read()
        if source.content_type == "application/json" and body:
            return Params(json.loads(body))
        return Params(parse_qsl(body.decode(), keep_blank_values=True, errors="strict"))
    except (ValueError, TypeError):
        raise bad("can't parse the request's body") from None


async def _read_parts(reader: MultipartReader) -> Params:
    params = Params()
    while isinstance(part := await reader.next(), BodyPartReader):
        data = bytes(await part.read())
        params[part.name or ""] = data.decode() if part.filename is None else Upload(part.filename, data)
    return params
