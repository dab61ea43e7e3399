"""Prints the table of docs/performance.md, with targets. Arguments name the sections to run; none
runs all."""

import contextlib
import http.client
import itertools
import json
import random
import re
import resource
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from urllib.parse import quote

from rig import (BASE, ON_CLIENT_CPU, PROGRAM, ROUNDS, alternate, curl, gigabytes_per_second, hanoid,
                 nginx, output_of, running, wrk, wrk_command)

GZIP = ["-H", "Accept-Encoding: gzip"]
SEEDED = random.Random(12946)


def position(pegs, disks):
    return "".join(str(SEEDED.randint(1, pegs)) for _ in range(disks))


def hard_samples():
    """Texts of nearly 64 KiB that give a guess many candidates. None ends in a right answer."""
    pick = SEEDED.choice

    def answer():
        arrow = "".join(pick("-=>~+") for _ in range(4))
        return "".join(f"{a}{arrow}{b}\n" for a, b in ("AB", "AC", "BC"))

    for line in [
        lambda: "=".join(pick("qmkzwrtyu") for _ in range(4)) + "\n",
        lambda: pick(" -=>:").join(pick("qmkzwrtyu") for _ in range(pick(range(2, 10)))) + "\n",
        lambda: pick("123") + pick(["", " ", "\n", ","]),
        lambda: "1 2 " * 6 + "-" * pick(range(40)) + "\n",
        lambda: " ".join(pick(["left", "right", "oak", "source", "to"]) for _ in range(pick([3, 22]))) + "\n",
        lambda: "".join(pick("왼쪽가운데오른") for _ in range(pick([5, 30]))) + "\n",
        answer,
    ]:
        text = "".join(line() for _ in range(40_000)).encode()[:65_000]
        yield text.decode(errors="ignore") + "\nA>A\nA>A\nA>A\n"


def figure(number):
    return f"{number:,.0f}" if number >= 100 else f"{number:.3g}"


def print_row(*cells):
    print("| " + " | ".join(cells) + " |", flush=True)


def solve(server, query):
    return server.url(f"/solve?{query}")


def get(target, headers=""):
    return f"GET {target} HTTP/1.1\r\nHost: bench\r\n{headers}\r\n"


@contextlib.contextmanager
def sent(server, requests):
    """Sends each request on a connection of its own, and reads nothing."""
    with contextlib.ExitStack() as clients:
        for request in requests:
            client = clients.enter_context(socket.create_connection(("127.0.0.1", server.port)))
            client.sendall(request.encode())
        yield


def require_metrics(server, pattern):
    metrics = output_of("curl", "-fsS", "--noproxy", "*", server.url("/metrics"))
    if not re.search(pattern, metrics, re.S):
        raise RuntimeError(metrics)


class Bench:
    def __init__(self, folder, servers, theirs):
        self.folder, self.servers, self.ours, self.theirs = folder, servers, servers[0], theirs

    def row(self, name, measure, other=None, at_least=None, at_most=None, times_base=None, rounds=ROUNDS):
        """`measure` takes a server. The target is for its ratio to `other`, if that is given.
        `times_base` is a target for its ratio to BASE, if that is given."""
        measures = [lambda server=server: measure(server) for server in self.servers]
        ours, *rest = alternate(*measures, *filter(None, [other]), rounds=rounds)
        value = ours / rest[-1] if other else ours
        met = value >= at_least if at_least else not at_most or value <= at_most
        target = f"≥ {at_least}" if at_least else f"≤ {at_most}" if at_most else ""
        if times_base and BASE:
            met, target = ours >= times_base * rest[0], f"≥ {times_base} × base"
        print_row(name, figure(ours), *([figure(rest[-1]), figure(value)] if other else ["", ""]),
                  target + ("" if met else ", missed"),
                  *([figure(rest[0]), figure(ours / rest[0])] if BASE else []))

    def fresh(self, measure, **options):
        """Turns a measure into one that is taken on a new process of the same program."""
        def on_new_process(server):
            with hanoid(self.folder, server.program, **options) as started:
                return measure(started)
        return on_new_process

    def file(self, query):
        path = self.folder / re.sub(r"\W", "-", query)
        if not path.exists():
            curl(solve(self.ours, query), to=path)
            subprocess.run(["sync", path], check=True)
        return path

    def static(self, query, folder="/"):
        return self.theirs.url(folder + self.file(query).name)

    def milliseconds(self, query):
        return 1000 * curl(solve(self.ours, query), times=3)[1]

    def short(self):
        for n, target in (3, 0.95), (10, 0.95), (15, 0.8):
            self.row(f"{n} disks, requests/s, against nginx", lambda at: wrk(solve(at, f"n={n}"))[0],
                     lambda: wrk(self.static(f"n={n}"))[0], at_least=target)
        for n, target in (15, 1.1), (20, 0.85):
            curl(solve(self.ours, f"n={n}"), *GZIP, to=f"{self.file(f'n={n}')}.gz")
            self.row(f"{n} disks in gzip, requests/s, against nginx",
                     lambda at: wrk(solve(at, f"n={n}"), *GZIP)[0],
                     lambda: wrk(self.static(f"n={n}", "/packed/"), *GZIP)[0], at_least=target)
        self.row("3 disks with request logs, requests/s, against none",
                 self.fresh(lambda at: wrk(solve(at, "n=3"))[0], log_level="info"),
                 lambda: wrk(solve(self.ours, "n=3"))[0], at_least=0.8)

    def unrepeated(self):
        window, script = "n=64&limit=100", Path(__file__).with_name("windows.lua")
        self.row("100 moves of 64 disks, never the same, requests/s, against nginx",
                 lambda at: wrk(solve(at, window), "-s", script)[0],
                 lambda: wrk(self.static(window) + "?", "-s", script)[0])
        self.row("the calls of 1,000 moves from `/state`, requests/s",
                 lambda at: wrk(at.url("/state?n=20&calls=true&limit=1000"))[0])

    def long(self):
        def speed(query):
            return lambda at: gigabytes_per_second(solve(at, query))

        self.row("20 disks (6 MB), requests/s, against nginx", lambda at: wrk(solve(at, "n=20"))[0],
                 lambda: wrk(self.static("n=20"))[0], at_least=1)
        self.row("27 disks (805 MB), GB/s, against nginx", speed("n=27"),
                 lambda: gigabytes_per_second(self.static("n=27")), at_least=1)
        for name, query, target in [
            ("24 disks in English", "n=24&format=english", 0.8),
            ("4 pegs", "n=260&pegs=4&limit=83000000", 0.25),
            ("a template with `{step}`", "n=23&template={step}.+disk+{disk}:+{from}+->+{to}", 0.1),
        ]:
            self.row(f"{name}, GB/s, against 26 disks", speed(query), lambda: speed("n=26")(self.ours),
                     at_least=target)

    def search(self):
        def puzzles(pegs, disks):
            ends = [("1" * disks, "3" * disks), ("1" * disks, str(pegs) * disks),
                    (position(pegs, disks), position(pegs, disks))]
            return [f"/count?pegs={pegs}&rules={rules}&start={start}&goal={goal}"
                    for rules in ("classic", "adjacent", "cyclic", "star") for start, goal in ends]

        largest = itertools.chain(*map(puzzles, range(4, 10), (12, 10, 9, 8, 8, 7)))
        slowest = max(largest, key=lambda target: curl(self.ours.url(target))[1])
        self.row("the slowest search, ms, against 26 disks",
                 self.fresh(lambda at: 1000 * curl(at.url(slowest))[1]),
                 lambda: self.milliseconds("n=26"), at_most=8)

    def check(self, server, query, path, is_right=True):
        """Returns the seconds that /verify takes over a file."""
        answer = self.folder / "verdict"
        seconds = curl(server.url(f"/verify?{query}"), "--no-fail", "-XPOST", "-T", path, to=answer)[1]
        members = json.loads(answer.read_text())
        outcome = members.get("verdict") or members["code"] == "malformed_body"
        if not outcome or (outcome == "optimal") != is_right:
            raise RuntimeError(members)
        return seconds

    def verify(self):
        def written(name, text):
            (self.folder / name).write_text(text)
            return self.folder / name

        def speed(query, path):
            return lambda at: path.stat().st_size / 1e6 / self.check(at, query, path)

        def time_of(query, path):
            return lambda at: 1000 * self.check(at, query, path, is_right=False)

        def faulty(n, a, b, c):
            return [[a, b]] if n == 1 else faulty(n - 1, a, c, a) + faulty(n - 1, c, b, a) + [[c, b]]

        pairs, short = self.file("n=21"), self.file("n=10&format=english")
        self.row("`/verify` of 21 disks in JSON, MB/s, against jansson loading it", speed("n=21", pairs),
                 lambda: pairs.stat().st_size / 1e6 / float(output_of("build/load-json", pairs)))
        for name, query in [
            ("JSON", ""), ("arrows", "&labels=A,B,C&template={from}+->+{to}"),
            ("English", "&format=english"), ("Korean", "&format=korean"),
        ]:
            self.row(f"`/verify` of 20 disks in {name}, MB/s", speed("n=20", self.file(f"n=20{query}")),
                     times_base=0.75)
        self.row("`/verify` of 10 disks in English, MB/s, against naming the format", speed("n=10", short),
                 lambda: speed("n=10&format=english", short)(self.ours))
        prose = "".join(f"Thinking about step {i}, and what comes next.\n" for i in range(100_000))
        junk = written("junk", short.read_text() + prose)
        moves = speed("n=18", self.file("n=18&format=english"))
        self.row("`/verify` of junk lines after an answer, MB/s, against moves", speed("n=10", junk),
                 lambda: moves(self.ours))
        guesses = [time_of(query, written(f"sample-{i}", sample))
                   for i, sample in enumerate(hard_samples()) for query in ("n=1", "n=12&pegs=9", "n=1000")]
        slowest = max(guesses, key=lambda guess: min(guess(self.ours) for _ in range(3)))
        self.row("the slowest guess, ms, against `/verify` of 20 disks in JSON", slowest,
                 lambda: 1000 * self.check(self.ours, "n=20", self.file("n=20")), at_most=1)
        self.row("the slowest diagnosis, ms, against 22 disks",
                 time_of("n=7&format=json", written("faulty", json.dumps(faulty(7, 1, 3, 2)))),
                 lambda: self.milliseconds("n=22"), at_most=1)

    def latency(self):
        def p99(small, large):
            # The downloads yield the clients' CPU, or its time slices would be all that is measured.
            downloads = [*ON_CLIENT_CPU, "chrt", "--idle", "0", *wrk_command(large, 16, 10)]
            with running(downloads, stdout=subprocess.DEVNULL):
                time.sleep(0.5)
                return wrk(small, connections=4)[1]

        def health_in_burst(server):
            burst = [get(f"/solve?n=24&template={{from}}-{i}-{{to}}", "Accept-Encoding: gzip\r\n")
                     for i in range(200)]
            with sent(server, burst):
                return 1000 * max(curl(server.url("/health"))[1] for _ in range(30))

        self.row("p99 of 3 disks beside 16 downloads, ms, against nginx",
                 lambda at: p99(solve(at, "n=3"), solve(at, "n=27")),
                 lambda: p99(self.static("n=3"), self.static("n=27")), at_most=1)
        self.row("the slowest `/health` beside 200 new templates in gzip, ms",
                 self.fresh(health_in_burst), at_most=50)

    def memory(self):
        def downloads(server):
            output_of(*wrk_command(solve(server, "n=32"), 64, 3))
            return server.peak_megabytes()

        def different(server):
            before, client = server.peak_megabytes(), http.client.HTTPConnection("127.0.0.1", server.port)
            for i in range(10_000):
                target = f"/solve?n={9 + i % 5}&template=" + quote(f"{{disk}} of {i}: {{from}} {{to}}")
                for coding in ["identity", "gzip"] * 2:
                    client.request("GET", target, headers={"Accept-Encoding": coding})
                    answer = client.getresponse()
                    if not answer.read() or answer.status != 200:
                        raise RuntimeError(answer.status)
            return server.peak_megabytes() - before

        def stalled(server):
            formats = ["json", "ndjson", "jungol", "korean", "english", "baekjoon"]
            upload = "POST /verify?n=3 HTTP/1.1\r\nHost: bench\r\nContent-Length: 99\r\n\r\n[[1,3],"
            streams = [get(f"/solve?n=32&format={formats[i % 6]}",
                           "Accept-Encoding: gzip\r\n" * (i % 4 == 0)) for i in range(256)]
            short = get("/solve?n=15")
            with sent(server, streams + [short * 3] * 544 + [upload] * 100 + [short[:-2]] * 100):
                time.sleep(3)
                require_metrics(server, r"connections 1001\n.*streams 256\n")
                return server.peak_megabytes()

        def stalled_upload(server):
            moves = self.file("n=15&format=english").read_text()
            upload = f"POST /verify?n=15 HTTP/1.1\r\nHost: bench\r\nContent-Length: {len(moves)}\r\n\r\n"
            self.check(server, "n=15", self.file("n=15&format=english"))
            before = server.peak_megabytes()
            with sent(server, [upload + moves[:-1]] * 200):
                time.sleep(2)
                require_metrics(server, r"connections 201\n")
                return 1000 * (server.peak_megabytes() - before) / 200

        def searches(server):
            with sent(server, [get(f"/count?pegs=9&rules=cyclic&start={position(9, 3)}1111&to=9")
                               for _ in range(66)]):
                time.sleep(5)
                require_metrics(server, r"open_searches [1-9]\d\n")
                return server.peak_megabytes()

        for name, measure, target in [
            ("peak memory with 64 downloads of 32 disks", downloads, 32),
            ("memory gained from 10,000 different requests", different, 16),
            ("peak memory with 1,000 stalled clients", stalled, 128),
            ("peak memory with a full queue of searches", searches, None),
        ]:
            self.row(f"{name}, MB", self.fresh(measure), at_most=target, rounds=1)
        self.row("memory of an upload that stalls, KB", self.fresh(stalled_upload), at_most=240, rounds=1)


SECTIONS = ["short", "unrepeated", "long", "search", "verify", "latency", "memory"]


def main(names):
    if not set(names) <= set(SECTIONS):
        sys.exit(f"The sections are {', '.join(SECTIONS)}.")
    resource.setrlimit(resource.RLIMIT_NOFILE, [resource.getrlimit(resource.RLIMIT_NOFILE)[1]] * 2)
    print_row("measure", "hanoid", "other", "ratio", "target", *(["base", "to base"] if BASE else []))
    print_row("---", "---:", "---:", "---:", "---", *(["---:", "---:"] if BASE else []))
    with contextlib.ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        servers = [stack.enter_context(hanoid(folder, each)) for each in (PROGRAM, BASE) if each]
        bench = Bench(folder, servers, stack.enter_context(nginx(folder)))
        for section in names or SECTIONS:
            getattr(bench, section)()


if __name__ == "__main__":
    main(sys.argv[1:])
