"""The command line: a thin file for each command, imported only when it is used."""

from __future__ import annotations

import logging
import os
import sys
from importlib import import_module
from typing import Any

import click

from osce.cli import collector
from osce.cli.pipes import forgive_closed_pipes
from osce.core.errors import Fault, OsceError
from osce.core.secrets import redact
from osce.core.version import __version__

COMMANDS = {
    "demo": "Examine the baselines and a small embedded model, with no key.",
    "generate": "Draw fresh cases from a seed.",
    "check": "Validate a suite.",
    "try": "Try the connection to your own agent for two turns.",
    "run": "Examine agents on a suite.",
    "search": "Find where an agent fails, and why.",
    "resume": "Finish a stopped or incomplete run.",
    "recover": "Save what can be read of a damaged run.",
    "grade": "Grade a run's stored trials.",
    "report": "Report on a run.",
    "paper": "Write a paper's tables, methods and figures.",
    "export": "Write a run's results as a table.",
    "import": "Bring in chat logs or traces, and check them.",
    "scenario": "Turn an imported conversation into a scenario file.",
    "collect": "Write a workbook for collecting closed products' answers.",
    "template": "Write a rubric suite to start from.",
    "gate": "Pass or fail a run against limits, for CI.",
    "compare": "Compare agents on the cases that they share.",
    "view": "Browse runs in a local web app.",
    "review": "Have clinicians rate a blinded sample.",
    "calibrate": "Measure graders against people.",
    "evidence": "Take a suite through the five stages to a published result.",
    "catalog": "Browse the catalogue of medical benchmarks.",
    "audit": "Audit a suite against READY.",
    "serve": "Serve a scenario's sandbox over MCP.",
}
_MODULES = {"import": "import_logs", "try": "try_agent"}
"""For commands whose names are Python keywords."""


class _Notices(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        _complain(("Warning: " if record.levelno >= logging.WARNING else "") + record.getMessage())


def _complain(text: str) -> None:
    from osce.files import printable

    print(printable(redact(text)), file=sys.stderr)


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        with collector.paused():
            module = import_module(f"osce.cli.{_MODULES.get(cmd_name, cmd_name)}")
        command: click.Command = module.command
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(COMMANDS.items()))

    def invoke(self, ctx: click.Context) -> Any:
        log, handler = logging.getLogger("osce"), _Notices()
        log.setLevel(logging.INFO)
        log.addHandler(handler)
        log.propagate = False
        try:
            return super().invoke(ctx)
        except OsceError as error:
            _complain(f"{'Error' if error.exit_status == 2 else 'Stopped'}: {error}")
            ctx.exit(error.exit_status)
        except Fault as fault:
            _complain(f"Stopped: {fault}")
            ctx.exit(3)
        except KeyboardInterrupt as interrupt:
            _complain(" ".join(["Interrupted.", *getattr(interrupt, "__notes__", ())]))
            ctx.exit(3)
        finally:
            log.removeHandler(handler)
            log.propagate = True


@click.group("osce", cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110})
@click.version_option(__version__, prog_name="osce")
def cli() -> None:
    """Examine healthcare AI the way medicine examines its trainees.

    Exit status: 0 done, 1 a gate did not pass, 2 bad input or usage, 3 stopped or incomplete but resumable.
    """


def main() -> None:
    # Our arrays are small, and starting a pool of threads for them costs more than it saves.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    collector.tune()
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="backslashreplace")
    forgive_closed_pipes()
    cli(prog_name="osce")
