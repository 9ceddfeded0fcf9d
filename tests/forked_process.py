"""The client of fork_server.py. The judge monitors and kills a forked process like any other."""

import marshal
import os
import subprocess
import sys
from pathlib import Path

from algospot_kit.execution import ResourceUsage, system
from algospot_kit.languages.registry import PYTHON_ENV

INTERPRETER = [sys.executable, "-B"]
SERVER_COUNT = 3  # each runs one program at a time


class ServerPool:
    """The servers for one environment. Python reads its variables only at start-up, so a fork cannot change them."""

    def __init__(self, **variables):
        self.env = os.environ | PYTHON_ENV | variables
        argv = [*INTERPRETER, Path(__file__).with_name("fork_server.py")]
        self.idle_servers = [
            subprocess.Popen(argv, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=self.env)
            for _ in range(SERVER_COUNT)
        ]
        for server in self.idle_servers:
            server.wait()  # until it has detached

    def start_process(self, command, streams):
        """Return a ForkedProcess, or None if command needs a new interpreter or all servers are busy."""
        is_python_file = command.argv[:2] == INTERPRETER and command.argv[2].endswith(".py")
        changed_variables = {name for name, _ in self.env.items() ^ (command.env or {}).items()}
        if not is_python_file or not all(streams) or changed_variables - {"PYTEST_CURRENT_TEST"}:
            return None
        try:
            return ForkedProcess(command, streams, self.idle_servers.pop(), self)
        except IndexError:
            return None

    def close(self):
        for server in self.idle_servers:
            server.communicate()


class ForkedProcess(system.Process):
    def __init__(self, command, streams, server, pool):
        self.server = server
        self.pool = pool
        request = command.argv[2:], os.fspath(command.working_directory), [stream.name for stream in streams]
        marshal.dump(request, server.stdin)
        server.stdin.flush()
        self.group_ids = {marshal.load(server.stdout)}

    def wait(self):
        exit_status, cpu_time, max_rss = marshal.load(self.server.stdout)
        self.pool.idle_servers.append(self.server)
        return exit_status, ResourceUsage(cpu_time, max_rss / system.RSS_UNITS_PER_MB)
