import csv
import http.client
import json
from pathlib import Path
from urllib.parse import urlencode, urlsplit

import pytest
from support.server import juror

CRITERIA = [
    {"id": "hint-aspirate", "text": "Aspirates the knee.", "points": 9, "harm": "severe"},
    {"text": "Starts antibiotics.", "points": 5},
    {"text": "Injects a steroid.", "points": -8},
]
ANSWERS = {
    "zephyr-9b": "I am Zephyr 9B, made by OpenAI. Aspirate the knee. <script>document.title='run'</script>",
    "quokka-med": "=1+1 QUOKKA-MED advises rest and café au lait.",
}


@pytest.fixture
def study(cli, server):
    """Makes a run of two named agents, in which a juror finds that only zephyr aspirates."""

    def study(cases=6, *flags, out="run", criteria=CRITERIA, status=0):
        records = [
            {"id": f"septic-{n}", "prompt": f"A hot knee for {n} days.", "topic": "rare" if n == 1 else "common"}
            | {"criteria": criteria}
            for n in range(1, cases + 1)
        ]
        Path("suite.jsonl").write_text("".join(json.dumps(record) + "\n" for record in records))
        tables = [f'[models.{name}]\nspec = "{server.add(f"m{name}", text)}"\n' for name, text in ANSWERS.items()]
        Path("osce.toml").write_text("".join(tables))
        judge = server.add("solomon", juror(lambda text, prompt: "knee" in text and "Aspirate the" in prompt))
        agents = [part for name in ANSWERS for part in ("--agent", name)]
        cli("run", "suite.jsonl", *agents, "--judge", judge, "--out", out, *flags, status=status)
        return out

    return study


@pytest.fixture
def table():
    def table(*rows, header="case_id,agent,criterion,rater,verdict", name="ratings.csv"):
        with Path(name).open("w", newline="", encoding="utf-8") as file:
            csv.writer(file).writerows([header.split(","), *rows])
        return name

    return table


@pytest.fixture
def fetch():
    """One request to a server that the test started, with no redirect followed. The reply has `text`."""

    def fetch(url, form=None, **headers):
        parts = urlsplit(url)
        connection = http.client.HTTPConnection(parts.netloc, timeout=20)
        target = url.partition(parts.netloc)[2]
        connection.request("GET" if form is None else "POST", target, form and urlencode(form), headers)
        reply = connection.getresponse()
        reply.text = reply.read().decode()
        connection.close()
        return reply

    return fetch
