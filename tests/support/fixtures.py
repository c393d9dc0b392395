"""Fixtures that drive the product as a user does."""

import json

import pytest
from click.testing import CliRunner

from osce.cli import cli as osce_command
from support.server import ChatServer


class Cli:
    def __call__(self, *arguments, status=0, input=None):
        """Run a command and check its exit status. The result has `stdout` and `stderr`."""
        result = CliRunner().invoke(osce_command, [str(a) for a in arguments], input=input, catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result

    def json(self, *arguments, status=0):
        return json.loads(self(*arguments, "--json", status=status).stdout)


@pytest.fixture
def cli():
    """The `osce` command."""
    return Cli()


@pytest.fixture
def server():
    started = ChatServer()
    yield started
    started.close()
