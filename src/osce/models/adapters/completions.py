"""Any chat-completions server, over aiohttp: `M@URL`, `openrouter:` and `ollama:`."""

from __future__ import annotations

import json
import logging
import operator
from functools import cache
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit, urlunsplit

from pydantic_core import PydanticSerializationError, to_json

from osce.core.chat import Reply, Request, ToolSpec
from osce.core.deadlines import deadline
from osce.core.settings import Participant
from osce.models.adapters import caching, endpoints, wire
from osce.models.adapters.failures import MAX_BODY, failure, filtered_or_raise, stalled, too_large
from osce.models.adapters.specs import Spec
from osce.models.adapters.text import plain

if TYPE_CHECKING:
    import aiohttp

_LENIENT = json.JSONDecoder(strict=False)


class CompletionsModel:
    def __init__(self, participant: Participant, spec: Spec) -> None:
        self._participant, self._spec = participant, spec
        self._session: aiohttp.ClientSession | None = None
        self._url = ""
        self._tools: tuple[ToolSpec, ...] = ()
        self._tools_json = b""

    @staticmethod
    def check_ready(participant: Participant, spec: Spec) -> None:
        endpoints.base_url(spec)

    @property
    def host(self) -> str:
        return endpoints.host(self._spec)

    async def complete(self, request: Request) -> Reply:
        import aiohttp

        session = self._session or self._connect()
        body = self._body(request)
        try:
            async with (
                deadline(self._participant.timeout),
                session.post(self._url, data=body, allow_redirects=False) as response,
            ):
                received = bytearray()
                while chunk := await response.content.readany():
                    received += chunk
                    if len(received) > MAX_BODY:
                        raise too_large()
        except TimeoutError:
            raise stalled(self._participant.timeout) from None
        except aiohttp.ClientConnectorCertificateError as error:
            raise failure("denied", f"{error}; SSL_CERT_FILE can name your own authority") from None
        except (aiohttp.ClientConnectorError, aiohttp.ClientHttpProxyError) as error:
            raise failure("unavailable", str(error)) from None
        except (aiohttp.ClientError, aiohttp.http.HttpProcessingError, OSError) as error:
            raise failure("unavailable", f"the connection to {self.host} broke: {error}", billed=True) from None
        text = received.decode("utf-8", "replace").removeprefix("\ufeff")
        if response.status >= 300:
            return filtered_or_raise(response.status, text, response.headers, request)
        try:
            data = _LENIENT.decode(text)
        except (ValueError, RecursionError):
            raise failure("unavailable", f"the reply is not JSON: {text or 'no body'}", billed=True) from None
        return wire.read_reply(data, request)

    async def close(self) -> None:
        session, self._session = self._session, None
        if session is not None:
            await session.close()

    def _body(self, request: Request) -> bytes:
        participant = self._participant
        body: dict[str, Any] = {"model": self._spec.model, **wire.write_prompt(request)}
        if cap := request.max_tokens or participant.max_tokens:
            body[participant.max_tokens_field or "max_tokens"] = cap
        if participant.temperature is not None:
            body["temperature"] = participant.temperature
        if participant.reasoning_effort:
            body["reasoning_effort"] = participant.reasoning_effort
        self._adapt(body, request)
        if not request.tools:
            return _encode(body)
        # The tools are most of the work of encoding, and seldom change.
        if len(request.tools) != len(self._tools) or not all(map(operator.is_, request.tools, self._tools)):
            self._tools, self._tools_json = tuple(request.tools), _encode(wire.write_tools(request.tools))
        return b'%s,"tools":%s}' % (_encode(body)[:-1], self._tools_json)

    def _adapt(self, body: dict[str, Any], request: Request) -> None:
        """For a provider whose requests differ from the usual ones."""

    def _connect(self) -> aiohttp.ClientSession:
        import aiohttp

        parts = urlsplit(endpoints.base_url(self._spec))
        credentials, _, host = parts.netloc.rpartition("@")
        headers = endpoints.request_headers(self._participant, self._spec, credentials)
        path = parts.path.rstrip("/").removesuffix("/chat/completions")
        self._url = urlunsplit((parts.scheme, host, f"{path}/chat/completions", parts.query, ""))
        # aiohttp's trust_env would read the proxy variables, and ~/.netrc, in a thread for every request.
        proxy = endpoints.proxy_for(self._url)
        self._session = aiohttp.ClientSession(
            # Servers commonly drop an idle connection after 5 s; reusing it just then would waste a try.
            connector=aiohttp.TCPConnector(limit=0, keepalive_timeout=4),
            headers=headers,
            proxy=proxy,
            timeout=aiohttp.ClientTimeout(total=None),
            cookie_jar=aiohttp.DummyCookieJar(),
        )
        return self._session


class OpenRouterModel(CompletionsModel):
    def _adapt(self, body: dict[str, Any], request: Request) -> None:
        if effort := body.pop("reasoning_effort", None):
            body["reasoning"] = {"effort": effort}
        if self._spec.model.startswith("anthropic/"):
            _mark_for_caching(body["messages"], request)


class OllamaModel(CompletionsModel):
    def _connect(self) -> aiohttp.ClientSession:
        _warn_of_truncation()
        return super()._connect()


def _encode(value: Any) -> bytes:
    try:
        return to_json(value)
    except PydanticSerializationError:  # a lone surrogate, from a case or a tool
        return to_json(plain(value))


def _mark_for_caching(messages: list[dict[str, Any]], request: Request) -> None:
    """Anthropic's models cache only up to a mark, which belongs after each part that other requests share."""
    if caching.has_fixed_start(request) and request.messages[0].text:
        _mark(messages[0], len(request.messages[0].text))
    if (message := caching.shared_message(request)) and message is request.messages[-1]:
        _mark(messages[-1], message.shared)


def _mark(message: dict[str, Any], position: int) -> None:
    shared, rest = message["content"][:position], message["content"][position:]
    message["content"] = [{"type": "text", "text": shared, "cache_control": {"type": "ephemeral"}}]
    if rest.strip():
        message["content"].append({"type": "text", "text": rest})


@cache
def _warn_of_truncation() -> None:
    logging.getLogger("osce").warning(
        "Ollama drops the start of a conversation that outgrows its context window, and gives no error. "
        "Start it with a large OLLAMA_CONTEXT_LENGTH, and set context_tokens to match."
    )
