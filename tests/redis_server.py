"""A real Redis of one's own, for tests and benchmarks."""

import socket
import subprocess
import time
from contextlib import suppress

import redis


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class RedisServer:
    """Keeps its data in `folder`, so it can be stopped and started again."""

    def __init__(self, folder):
        self._folder = folder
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
            ["redis-server", *address, *storage], stdout=subprocess.DEVNULL
        )
        while self._process.poll() is None:
            with suppress(redis.ConnectionError):
                self.client.ping()
                return
            time.sleep(0.01)
        raise RuntimeError("redis-server did not start")

    def stop(self):
        self._process.terminate()
        self._process.wait()
