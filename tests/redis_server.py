"""A real Redis of one's own, for tests and benchmarks."""

import signal
import socket
import subprocess
import time
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import redis

SLOTS = 16384


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class RedisServer:
    """Keeps its data in `folder`, so it can be stopped and started again."""

    def __init__(self, folder, *options):
        self._folder, self._options = folder, options
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}/0"
        self.client = redis.Redis.from_url(self.url)

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *failure):
        self.client.close()
        self.stop()

    def start(self):
        address = ["--bind", "127.0.0.1", "--port", str(self.port)]
        storage = ["--dir", self._folder, "--appendonly", "yes", "--save", ""]
        self._process = subprocess.Popen(
            ["redis-server", *address, *storage, *self._options], stdout=subprocess.DEVNULL
        )
        while self._process.poll() is None:
            with suppress(redis.ConnectionError):
                self.client.ping()
                return
            time.sleep(0.01)
        raise RuntimeError("redis-server did not start")

    def stop(self, how=signal.SIGTERM):
        self._process.send_signal(how)
        self._process.wait()


@contextmanager
def redis_cluster(folder, *options, size=3):
    """Gives the nodes, each the primary of its share of the slots."""
    with ExitStack() as stack:
        nodes, buses = [], [free_port() for _ in range(size)]
        for number, bus in enumerate(buses):
            (home := Path(folder, str(number))).mkdir()
            roles = ("--cluster-enabled", "yes", "--cluster-port", str(bus))
            nodes.append(node := stack.enter_context(RedisServer(home, *roles, *options)))
            slots = (SLOTS * number // size, SLOTS * (number + 1) // size - 1)
            node.client.execute_command("CLUSTER ADDSLOTSRANGE", *slots)
            node.client.execute_command("CLUSTER MEET", "127.0.0.1", nodes[0].port, buses[0])
        while any(node.client.cluster("INFO")["cluster_state"] != "ok" for node in nodes):
            time.sleep(0.05)
        yield nodes
