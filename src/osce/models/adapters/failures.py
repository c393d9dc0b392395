"""Sorts every provider's failures. The body counts as much as the status: a 429 can be final, and a 200 can fail."""

from __future__ import annotations

import json
import math
import re
import time
from collections.abc import Mapping
from datetime import UTC
from email.utils import parsedate_to_datetime
from typing import Any

from osce.core.chat import ErrorKind, ModelError, Reply, Request
from osce.core.patterns import compiled_on_use
from osce.core.secrets import redact
from osce.models.adapters.text import clean

MAX_BODY = 16 * 2**20
"""The largest reply that is read, in bytes."""
_DETAIL = 400


def _any(*patterns: str) -> re.Pattern[str]:
    return compiled_on_use("|".join(patterns), re.IGNORECASE)


_FILTERED = _any(
    r"content[_ ]?filter",
    r"content[_ ](management[_ ])?policy",
    "ResponsibleAIPolicyViolation",
    r"invalid_prompt.*(flagged|polic|safety)|(flagged|polic|safety).*invalid_prompt",
    r"(input|prompt) was flagged",
    "PROHIBITED_CONTENT",
    "data_inspection_failed",
    r"\b(bio|cyber)_policy\b|misalignment_policy_violation",
)
# Not "exceeded your current quota" alone: Gemini says that of its limits for each minute too.
_SPENT = _any(
    "insufficient[_ ](quota|credits|balance|funds)",
    "credit[_ ]balance",
    r"(spend|usage)[_ ]limits?[_ ](exceeded|reached)",
    r"reached your (specified )?(\w+ ){0,2}usage limit",
    "billing_(hard_limit|not_active)",
    "budget[_ ](has been )?exceeded",
    r"prepay\w* (\w+ ){0,3}(depleted|exhausted)|spending cap",
    r"enable billing|billing (\w+ ){0,3}(disabled|not enabled|to be enabled)|BILLING_DISABLED",
)
_DAILY = _any(r"per[-_ ]?day", r"daily (\w+ )?(quota|limit)")
_DENIED = _any(
    r"(invalid|incorrect)[_ ](x-)?api[_ -]key",
    r"api[_ ]key[_ ](not valid|invalid|expired)",
    "authentication_error|permission_error|not_found_error",
    "model_not_found|DeploymentNotFound",
    r"(unknown|invalid|no such) model\b",
    r"\bmodel (\S+ )?(does not exist|not found|is not found)",
    r"location is not supported|not available in your (country|region)|unsupported_country|data_residency_mismatch",
    "FAILED_PRECONDITION|CONSUMER_SUSPENDED|account_deactivated",
    "not a valid model|model identifier is invalid|on-demand throughput isn",
)
_OVERFLOW = _any(
    r"context[_ ](length|window|size)[_ ](\w+ ){0,2}exceeded",
    r"exceed\w*[_ ](\S+ ){0,4}context",
    r"maximum (context|model|prompt) length|context length (is|of) only|context length of",
    r"(prompt|input) is too long|too many input tokens",
    r"input token count.{0,40}exceeds",
    r"`inputs` (tokens|must have less)",
    "request_too_large",
)
_UNSUPPORTED = (
    r"(not|n't) (\w+ )?(support|allow|permit|enabled|available|implemented)|unsupported|unavailable|unrecogni[sz]ed"
    r"|unknown (field|param|variant|arg|name)|extra[_ ](inputs|forbidden)|unexpected (keyword|field)"
)
_TOOLS = r"\btools\b|tool[_ -](use|call|choice)|function[_ ]call"
_SCHEMA = r"response_?format|json[_ ]?schema|structured[_ ]output|output_?config|text\.format|grammar|json mode|guided"
_NO_TOOLS = _any(
    rf"({_TOOLS}).{{0,80}}({_UNSUPPORTED})|({_UNSUPPORTED}).{{0,80}}({_TOOLS})",
    "enable-auto-tool-choice|tool-call-parser|requires --jinja|support tool use",
)
_NO_SCHEMA = _any(_SCHEMA, r"\bschema\b")
_NO_SCHEMA_5XX = _any(rf"({_SCHEMA}).{{0,80}}({_UNSUPPORTED}|failed)|({_UNSUPPORTED}|failed).{{0,80}}({_SCHEMA})")
_THROTTLED = _any(r"rate[_ ]?limit|too many requests|overloaded|throttl|RESOURCE_EXHAUSTED|ServiceQuotaExceeded")
_DURATION = r"((?:\d+(?:\.\d+)?\s?(?:ms|h|m|s))+)"
_WAIT_IN_BODY = compiled_on_use(rf"(?:retryDelay\W+|(?:try again|retry) (?:in|after) ){_DURATION}", re.IGNORECASE)
_SECONDS = {"ms": 0.001, "s": 1, "m": 60, "h": 3600}


class DailyLimit(ModelError):
    """A limit for the day that asks for a short wait. If a few waits do not help, the run stops."""


def failure(kind: ErrorKind, detail: str, *, retry_after: float | None = None, billed: bool = False) -> ModelError:
    # Redacting comes first, since half of a key would no longer be recognised.
    detail = " ".join(redact(clean(detail)).split())
    detail = detail if len(detail) <= _DETAIL else f"{detail[:_DETAIL]}..."
    return ModelError(kind, detail, retry_after=retry_after, billed=billed)


def filtered_or_raise(status: int, body: str, headers: Mapping[str, str], request: Request) -> Reply:
    """Raise the `ModelError` that a failed response stands for, unless it is a content filter's block."""
    headers = {name.lower(): value for name, value in headers.items()}
    if 300 <= status < 400:
        target = headers.get("location", "").partition("?")[0]
        raise failure("denied", f"HTTP {status}: a redirect to {target!r} is not followed; give the final URL")
    message, inner_status = _read(body)
    # A proxy's page says nothing about the model, whatever words it holds.
    evidence = "" if body.lstrip().startswith("<") else body[:8000]
    effective = inner_status if inner_status and status < 300 else status
    if effective not in (401, 429) and effective < 500 and _FILTERED.search(evidence):
        return Reply(finish="filtered")
    kind, wait = _kind(effective, evidence, request), retry_after(headers, evidence)
    if kind == "rejected" and headers.get("x-should-retry") == "true":
        kind = "unavailable"
    # A gateway that gave up waiting does not stop the model behind it.
    billed = kind == "unavailable" and (status < 300 or status in (408, 424, 502, 504, 520, 524))
    detail = f"HTTP {status}: {message}" if status >= 300 else message
    if kind == "throttled" and _DAILY.search(evidence):
        # Some daily limits free up as the day rolls on. Gemini's does not, and suggests up to a minute all the same.
        if wait is not None and wait <= (10 if "quotaId" in evidence else 120):
            raise DailyLimit(kind, failure(kind, detail).detail, retry_after=wait)
        kind = "denied" if effective == 429 else kind
    raise failure(kind, detail, retry_after=wait, billed=billed)


def _kind(status: int, body: str, request: Request) -> ErrorKind:
    if status in (401, 402, 403, 407) or _SPENT.search(body):
        return "denied"
    if status == 429:
        if "request too large" in body.lower():  # larger than a whole minute's allowance, so waiting cannot help
            return "rejected"
        return "throttled"
    if status == 413 or _OVERFLOW.search(body):
        return "overflow"
    if request.tools and _NO_TOOLS.search(body):
        return "no_tools"
    refusal = 400 <= status < 500 or status == 501
    if request.schema is not None and (_NO_SCHEMA if refusal else _NO_SCHEMA_5XX).search(body):
        return "no_schema"
    if status in (404, 405) or (status < 500 and _DENIED.search(body)):
        return "denied"
    if status == 529 or _THROTTLED.search(body):
        return "throttled"
    return "rejected" if refusal and status not in (408, 409, 424, 425, 499) else "unavailable"


def _read(body: str) -> tuple[str, int | None]:
    """What an error's body says, and the status that it gives itself."""
    try:
        error: Any = json.loads(body)
    except (ValueError, RecursionError):
        body = redact(body)[:20000]
        if body.lstrip().startswith("<"):
            title = re.search(r"<title>([^<]*)", body, re.IGNORECASE)
            return f"a web page: {title[1] if title else re.sub(r'<[^<>]*>', ' ', body)}", None
        return body or "no body", None
    if isinstance(error, list) and error:
        error = error[0]
    if isinstance(error, dict):
        error = error.get("error") or error
    if not isinstance(error, dict):
        return str(error), None
    code = str(error.get("code"))
    status = int(code) if re.fullmatch(r"[45][0-9][0-9]", code) else None
    if status is None and error.get("type") == "invalid_request_error":
        status = 400
    return str(error.get("message") or error.get("detail") or body), status


def retry_after(headers: Mapping[str, str], body: str = "") -> float | None:
    """Seconds to wait, from headers with lower-case names or from the body."""
    for name, unit in (("retry-after-ms", 0.001), ("x-ms-retry-after-ms", 0.001), ("retry-after", 1.0)):
        try:
            if math.isfinite(seconds := float(headers[name]) * unit):
                return max(seconds, 0.0)
        except (KeyError, ValueError):
            pass
    try:
        when = parsedate_to_datetime(headers["retry-after"])
        return max(when.replace(tzinfo=when.tzinfo or UTC).timestamp() - time.time(), 0.0)
    except (KeyError, ValueError, OverflowError):
        pass
    if match := re.fullmatch(_DURATION, headers.get("retry-after", "")) or _WAIT_IN_BODY.search(body):
        return sum(float(n) * _SECONDS[unit] for n, unit in re.findall(r"([\d.]+)\s?(ms|h|m|s)", match[1].lower()))
    return None


def stalled(seconds: float) -> ModelError:
    return failure("unavailable", f"no reply within {seconds:g} s; raise `timeout` if the model is slow", billed=True)


def too_large() -> ModelError:
    return failure("rejected", f"the reply is larger than {MAX_BODY // 2**20} MiB", billed=True)
