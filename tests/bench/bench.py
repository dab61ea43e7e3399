"""Prints the rows of docs/performance.md. Arguments name the sections to run; none runs all."""

import contextlib
import http.client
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

from rig import (ON_CLIENT_CPU, RELEASE, alternate, curl, gigabytes_per_second, hanoid, nginx,
                 output_of, running, wrk, wrk_command)

GZIP = ["-H", "Accept-Encoding: gzip"]
SEEDED = random.Random(12946)


def position(pegs, disks):
    return "".join(str(SEEDED.randint(1, pegs)) for _ in range(disks))


def figure(number):
    return f"{number:,.0f}" if number >= 100 else f"{number:.3g}"


def row(name, ours, other=None, at_least=None, at_most=None):
    """The target is for the ratio, or for our figure where there is nothing to compare."""
    value = ours / other if other else ours
    met = value >= at_least if at_least else not at_most or value <= at_most
    target = f"≥ {at_least}" if at_least else f"≤ {at_most}" if at_most else ""
    compared = f"{figure(other)} | {figure(value)}" if other else " | "
    print(f"| {name} | {figure(ours)} | {compared} | {target}{'' if met else ', missed'} |", flush=True)


class Bench:
    def __init__(self, folder, ours, theirs):
        self.folder, self.ours, self.theirs = folder, ours, theirs

    def solve(self, query):
        return self.ours.url(f"/solve?{query}")

    def file(self, n):
        path = self.folder / f"{n}.json"
        if not path.exists():
            curl(self.solve(f"n={n}"), to=path)
            subprocess.run(["sync", path], check=True)
        return path

    def static(self, n, folder="/"):
        return self.theirs.url(folder + self.file(n).name)

    def milliseconds(self, query, times=5):
        return 1000 * curl(self.solve(query), times=times)[1]

    def first_request(self, target, *flags):
        with hanoid(self.folder) as fresh:
            return 1000 * curl(fresh.url(target), *flags)[1]

    def requests(self):
        for n in 3, 10, 15, 20:
            rates = alternate(lambda: wrk(self.solve(f"n={n}"))[0], lambda: wrk(self.static(n))[0])
            row(f"n={n}, requests/s, against nginx", *rates, at_least=1)

    def release(self):
        with hanoid(self.folder, program=RELEASE) as old:
            def both(measure, query):
                return alternate(lambda: measure(self.solve(query)),
                                 lambda: measure(old.url(f"/solve?{query}")))

            for n in 3, 10, 15:
                row(f"n={n}, requests/s, against a3d7acd", *both(lambda url: wrk(url)[0], f"n={n}"))
            for name, query in ("n=27", "n=27"), ("n=250 on 4 pegs", "n=250&pegs=4"):
                row(f"{name}, GB/s, against a3d7acd", *both(gigabytes_per_second, query))

    def streams(self):
        speeds = alternate(lambda: gigabytes_per_second(self.solve("n=27")),
                           lambda: gigabytes_per_second(self.static(27)))
        row("n=27, GB/s, against nginx", *speeds, at_least=1)
        row("n=30 to its end (6.4 GB), seconds", curl(self.solve("n=30"))[1])
        for name in "ndjson", "jungol", "korean", "english", "baekjoon":
            speeds = alternate(lambda: gigabytes_per_second(self.solve(f"n=24&format={name}"), 5),
                               lambda: gigabytes_per_second(self.solve("n=24"), 5))
            row(f"n=24 as `{name}`, GB/s, against `json`", *speeds, at_least=0.8)

    def templates(self):
        line = "disk+{disk}:+{from}+->+{to}&labels=left,middle,right"
        for name, template, target in ("without", line, 0.7), ("with", "{step}.+" + line, 0.1):
            speeds = alternate(lambda: gigabytes_per_second(self.solve(f"n=24&template={template}")),
                               lambda: gigabytes_per_second(self.solve("n=26")))
            row(f"a template {name} `{{step}}`, GB/s, against `json`", *speeds, at_least=target)
        with hanoid(self.folder) as fresh:
            before, client = fresh.peak_megabytes(), http.client.HTTPConnection("127.0.0.1", fresh.port)
            for i in range(10_000):
                target = f"/solve?n={10 + i % 5}&template=" + quote(f"{{disk}} of {i}: {{from}} {{to}}")
                for coding in "identity", "gzip":
                    client.request("GET", target, headers={"Accept-Encoding": coding})
                    answer = client.getresponse()
                    if not answer.read() or answer.status != 200:
                        raise RuntimeError(answer.status)
            row("peak RSS gained from 10,000 templates, plain and gzip, MB",
                fresh.peak_megabytes() - before, at_most=16)

    def windows(self):
        def middle(n):
            return wrk(self.solve(f"n={n}&offset={2 ** (n - 1) - 50}&limit=100"))[0]

        small, near, far = alternate(lambda: wrk(self.solve("n=3"))[0], lambda: middle(64),
                                     lambda: middle(1000))
        row("100 moves amid n=64, requests/s, against n=3", near, small, at_least=0.5)
        row("100 moves amid n=1000, µs, against n=64", 1e6 / far, 1e6 / near, at_most=16)

    def gzip(self):
        for n, target in (10, 0.9), (15, 0.8), (20, 0.6):
            curl(self.solve(f"n={n}"), *GZIP, to=f"{self.file(n)}.gz")
            rates = alternate(lambda: wrk(self.solve(f"n={n}"), *GZIP)[0],
                              lambda: wrk(self.static(n, "/packed/"), *GZIP)[0])
            row(f"n={n} in gzip, requests/s, against nginx's `gzip_static`", *rates, at_least=target)

        for name, query in ("", ""), (" as a template", "&limit=40000000&template={disk}:{from}-{to}"):
            times = alternate(lambda: self.first_request("/solve?n=250&pegs=4" + query, *GZIP),
                              lambda: self.first_request("/solve?n=250&pegs=4" + query))
            row(f"n=250 on 4 pegs{name}, first request, ms, gzip against plain", *times, at_most=1.5)

        def represented(server, url, times):
            before = server.cpu_seconds()
            curl(url, *GZIP, times=times)
            return self.file(27).stat().st_size * times / (server.cpu_seconds() - before) / 1e9

        speeds = alternate(lambda: represented(self.ours, self.solve("n=27"), 20),
                           lambda: represented(self.theirs, self.static(27, "/live/"), 1), rounds=3)
        row("gzip of n=27, plain GB per CPU second, against nginx compressing", *speeds, at_least=50)
        row("n=20, bytes, against its gzip", curl(self.solve("n=20"))[0],
            curl(self.solve("n=20"), *GZIP)[0], at_least=100)

    def variants(self):
        def speed(query):
            return gigabytes_per_second(self.solve(query))

        moves = "&limit=83000000"
        for name, query, target in [
            ("500 MB, adjacent rules", "n=17&rules=adjacent" + moves, 0.8),
            ("500 MB, cyclic rules", "n=19&rules=cyclic" + moves, 0.8),
            ("500 MB, any position", f"start={'123' * 9}2&goal={'321' * 9}1" + moves, 0.8),
            ("500 MB, 4 pegs", "n=260&pegs=4" + moves, 0.25),
            ("500 MB, 4 pegs as `jungol`", "n=260&pegs=4&format=jungol&limit=42000000", 0.25),
            ("132 MB, 5 pegs", "n=1000&pegs=5", None),
        ]:
            speeds = alternate(lambda: speed(query), lambda: speed("n=27" + moves))
            row(f"{name}, GB/s, against classic", *speeds, at_least=target)

    def costliest(self):
        ends = f"start={position(3, 1000)}&goal={position(3, 1000)}"
        largest = [f"/{route}={2 ** 990}&rules={rules}&{ends}"
                   for route in ("state?step", "solve?limit=100&format=ndjson&offset")
                   for rules in ("classic", "adjacent", "cyclic")]
        worst = max(1000 * curl(self.ours.url(target), times=5)[1] for target in largest)
        row("1,000 disks, any to any, ms, against n=24", worst, self.milliseconds("n=24"), at_most=1)

    def search(self):
        def puzzles(pegs, disks, rules, mixed):
            ends = [(position(pegs, k) + "1" * (disks - k), position(pegs, k) + str(to) * (disks - k))
                    for k in ((1, 2, 3) if rules == "classic" else (0,)) for to in {3, pegs}]
            ends += [(position(pegs, disks), position(pegs, disks)) for _ in range(mixed)]
            return [f"/count?pegs={pegs}&rules={rules}&start={a}&goal={b}" for a, b in ends]

        def slowest(targets):
            """Each is asked once, as its plan is kept. The slowest is then asked of new servers."""
            target = max(targets, key=lambda each: curl(self.ours.url(each))[1])
            print(target, file=sys.stderr)
            return alternate(lambda: self.first_request(target), lambda: self.milliseconds("n=26", 1))

        row("slowest classic search of 12 disks on 4 pegs, ms, against n=26",
            *slowest(puzzles(4, 12, "classic", 60)), at_most=1)
        row("slowest search of any pegs and rules, ms, against n=26",
            *slowest([target for pegs, disks in zip(range(4, 10), (12, 10, 9, 8, 8, 7))
                      for rules in ("classic", "adjacent", "cyclic", "star")
                      for target in puzzles(pegs, disks, rules, 3)]), at_most=8)

        with hanoid(self.folder) as fresh, contextlib.ExitStack() as clients:
            for _ in range(66):  # each is a puzzle of its own, and about a second's search
                client = clients.enter_context(socket.create_connection(("127.0.0.1", fresh.port)))
                client.sendall(f"GET /count?pegs=9&rules=cyclic&start={position(9, 3)}1111&to=9 "
                               "HTTP/1.1\r\nHost: bench\r\n\r\n".encode())
            time.sleep(0.1)
            metrics = [output_of("curl", "-fsS", "--noproxy", "*", fresh.url("/metrics"))]
            median = wrk(fresh.url("/solve?n=3"), connections=1)[2]
            time.sleep(5)
            metrics += [output_of("curl", "-fsS", "--noproxy", "*", fresh.url("/metrics"))]
            if not re.search(r"searches 6[56]\n.*open_searches [1-9]\d\n", "".join(metrics), re.S):
                raise RuntimeError(metrics)
            peak = fresh.peak_megabytes()
        row("median of n=3 beside a full pool, ms, against n=26", median, self.milliseconds("n=26"),
            at_most=0.05)
        row("peak RSS with a full pool, MB", peak)

    def check(self, server, query, path, expected="optimal"):
        """Returns the seconds that /verify takes over a file."""
        answer = self.folder / "verdict"
        seconds = curl(server.url(f"/verify?{query}"), "--no-fail", "-XPOST", "-T", path, to=answer)[1]
        members = json.loads(answer.read_text())
        if members.get("verdict", members.get("code")) != expected:
            raise RuntimeError(members)
        return seconds

    def verify(self):
        with hanoid(self.folder) as fresh:
            self.check(fresh, "n=19", self.file(19))
            before, size = fresh.peak_megabytes(), self.file(23).stat().st_size / 1e6
            speeds = alternate(lambda: size / self.check(fresh, "n=23", self.file(23)),
                               lambda: size / float(output_of("build/load-json", self.file(23))))
            row("`/verify` of n=23, MB/s, against `json_loadb`", *speeds, at_least=10)
            row("its peak RSS over n=19's, MB", fresh.peak_megabytes() - before, at_most=2)

        path = self.folder / "answer"
        with hanoid(self.folder, program=RELEASE) as old:
            for name, n in ("json", 22), ("jungol", 21), ("english", 20), ("english", 10):
                size = curl(self.solve(f"n={n}&format={name}"), to=path)[0] / 1e6
                speeds = alternate(lambda: size / self.check(self.ours, f"n={n}", path),
                                   lambda: size / self.check(old, f"n={n}&format={name}", path))
                row(f"`/verify` of n={n} as `{name}`, recognised, MB/s, against a3d7acd told the format",
                    *speeds, at_least=0.7)

    def recognition(self):
        """The first has many shapes of line and many lists, and the second many ways to match."""
        shapes = "".join("1 2 " * 6 + "-" * (i // 80) + "\n" for i in range(3000))
        path = self.folder / "answer"
        for name, query, text, expected in [
            ("recognise", "n=1000", f"[{[1, 2] * 6}]\n".replace(" ", "") * 40 + shapes, "malformed_body"),
            ("match to a template", "n=3&template={step}{disk}{from}{to}!", "11111\n" * 11000,
             "malformed_body"),
        ]:
            path.write_text(text[:65536])
            times = alternate(lambda: 1000 * self.check(self.ours, query, path, expected),
                              lambda: self.milliseconds("n=24"))
            row(f"slowest 64 KiB to {name}, ms, against n=24", *times, at_most=1)

    def memory(self):
        with hanoid(self.folder) as fresh:
            row("RSS at the start, MB", fresh.peak_megabytes())
            output_of(*wrk_command(fresh.url("/solve?n=32"), 64, 3))
            row("peak RSS with 64 downloads of n=32, MB", fresh.peak_megabytes(), at_most=32)
        self.stalled("1,000 stalled clients", "n=32", "n=15", 128)
        widest = f"start={'1' * 999}3&goal={'13' * 499}21&rules=adjacent&offset={3 ** 998}"
        self.stalled("1,000 that hold the largest plans", f"{widest}&limit={2 ** 32}",
                     f"{widest}&limit=43000", None)

    def stalled(self, name, long, short, target):
        """256 clients take long streams. The others ask for more short answers than the kernel
        holds, or stop in an upload or in their headers."""
        def get(query, headers=""):
            return f"GET /solve?{query} HTTP/1.1\r\nHost: bench\r\n{headers}\r\n"

        formats = ["json", "ndjson", "jungol", "korean", "english", "baekjoon"]
        upload = "POST /verify?n=3 HTTP/1.1\r\nHost: bench\r\nContent-Length: 99\r\n\r\n[[1,3],"
        requests = [get(f"{long}&format={formats[i % 6]}", "Accept-Encoding: gzip\r\n" * (i % 4 == 0))
                    for i in range(256)]
        requests += [get(short) * 3] * 544 + [upload] * 100 + [get(short)[:-2]] * 100
        resource.setrlimit(resource.RLIMIT_NOFILE, [resource.getrlimit(resource.RLIMIT_NOFILE)[1]] * 2)
        with hanoid(self.folder) as fresh, contextlib.ExitStack() as clients:
            for request in requests:
                client = clients.enter_context(socket.create_connection(("127.0.0.1", fresh.port)))
                client.sendall(request.encode())
            time.sleep(3)
            metrics = output_of("curl", "-fsS", "--noproxy", "*", fresh.url("/metrics"))
            if not re.search(r"connections 1001\n.*streams 256\n", metrics, re.S):
                raise RuntimeError(metrics)
            row(f"peak RSS with {name}, MB", fresh.peak_megabytes(), at_most=target)

    def latency(self):
        def p99(small, large):
            # The downloads yield the clients' CPU, or its time slices would be all that is measured.
            downloads = [*ON_CLIENT_CPU, "chrt", "--idle", "0", *wrk_command(large, 16, 10)]
            with running(downloads, stdout=subprocess.DEVNULL):
                time.sleep(0.5)
                return wrk(small, connections=4)[1]

        times = alternate(lambda: p99(self.solve("n=3"), self.solve("n=27")),
                          lambda: p99(self.static(3), self.static(27)))
        row("p99 of n=3 beside 16 downloads, ms, against nginx", *times, at_most=1)

    def logs(self):
        with hanoid(self.folder, log_level="info") as logging:
            rates = alternate(lambda: wrk(logging.url("/solve?n=3"))[0],
                              lambda: wrk(self.solve("n=3"))[0])
        row("n=3 with request logs, requests/s, against none", *rates, at_least=0.8)


SECTIONS = ["requests", "release", "streams", "templates", "windows", "gzip", "variants", "costliest",
            "search", "verify", "recognition", "memory", "latency", "logs"]


def main(names):
    if not set(names) <= set(SECTIONS):
        sys.exit(f"The sections are {', '.join(SECTIONS)}.")
    print("| measure | hanoid | other | ratio | target |\n| --- | ---: | ---: | ---: | --- |")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        with hanoid(folder) as ours, nginx(folder) as theirs:
            for section in names or SECTIONS:
                getattr(Bench(folder, ours, theirs), section)()


if __name__ == "__main__":
    main(sys.argv[1:])
