#!/usr/bin/env python3
"""Measures graph-games against its peers, and prints the tables of docs/performance.md.

It installs the peers (Debian's libsuitesparse-dev, liblemon-dev and nauty; igraph and
passagemath-graphs with pip, and igsolve and cgt with cargo, into target/peers), runs them on the same
inputs, and fails if an answer differs. It needs Linux, a C++ compiler, 6 GB of memory and about an
hour a round. Oink, MCGS and Benzene are in no package registry, so their columns are filled only if OINK,
MCGS and BENZENE name their programs.
"""

import argparse
import contextlib
import json
import math
import os
import re
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
WORK = ROOT / "target" / "peers"
PYTHON = WORK / "venv" / "bin" / "python"
PEER_SECONDS = 12
SEEDS = ["", "-seed-2", "-seed-3"]

MATCHINGS = ["flipped-2", "flipped-10", "bipartite-3", "random-3", "cubic", "holed"]
MATCHINGS += ["checkered", "planted", "serpentine"]
PASSES = [
    *(f"forests/{family}" for family in ["two-trees", "four-regular", "torus", "wheel"]),
    *(f"forests/{family}" for family in ["bridg-it", "diluted", "random-4", "random-10"]),
    *(f"review/{family}" for family in ["checkered", "flipped-2", "flipped-10"]),
    *(f"review/{family}" for family in ["planted", "serpentine"]),
    *(f"blue-perfect/{family}" for family in ["two-trees", "torus", "thin-torus"]),
]
UPDATES = 2000
QUERIES = ["winning_moves", "certificate", "verify"]


@dataclass
class Result:
    answer: int
    seconds: float
    one_pass: float
    peak: int

    @property
    def passes(self) -> float:
        return self.seconds / self.one_pass


def output(*command: object, timeout: float | None = None) -> str:
    words = [str(word) for word in command]
    return subprocess.run(
        words, cwd=ROOT, check=True, stdout=subprocess.PIPE, text=True, timeout=timeout
    ).stdout


def install() -> None:
    WORK.mkdir(parents=True, exist_ok=True)
    packages = ["libsuitesparse-dev", "liblemon-dev", "nauty"]
    if subprocess.run(["dpkg", "-s", *packages], capture_output=True, check=False).returncode:
        apt = ["apt-get"] if os.geteuid() == 0 else ["sudo", "apt-get"]
        output(*apt, "update")
        output(*apt, "install", "-y", *packages)
    output(
        "c++",
        "-O3",
        "-DNDEBUG",
        "-w",
        "-std=c++17",
        "benches/peers.cpp",
        "-o",
        WORK / "peers",
        "-lbtf",
        "-llemon",
    )
    if not PYTHON.exists():
        output(sys.executable, "-m", "venv", WORK / "venv")
    output(PYTHON, "-m", "pip", "install", "-q", "igraph", "passagemath-graphs", "matplotlib")


def build(*target: str) -> Path:
    """Builds a target, and copies it so that a later build cannot change it midway."""
    messages = output("cargo", "build", "--message-format=json", *target).splitlines()
    built = Path(
        next(path for line in reversed(messages) if (path := json.loads(line).get("executable")))
    )
    output("cp", built, WORK / target[1])
    return WORK / target[1]


class Bench:
    """Runs each measurement once a round, and keeps it on disk for --resume."""

    def __init__(self, resume: bool) -> None:
        self.measure = build("--bench", "measure", "--profile", "bench")
        self.program = build("--bin", "graph-games", "--features", "cli", "--release")
        self.sizes = {
            job: int(size)
            for job, size in map(str.split, output(self.measure, "list").splitlines())
        }
        self.rounds = 1
        self.store = WORK / "results.json"
        self.known: dict[str, str] = (
            json.loads(self.store.read_text()) if resume and self.store.exists() else {}
        )

    def run(self, key: str, *command: object, timeout: float | None = None) -> str:
        if key not in self.known:
            try:
                self.known[key] = output(*command, timeout=timeout)
            except subprocess.TimeoutExpired:
                self.known[key] = "timeout"
            print(key, self.known[key].strip(), file=sys.stderr)
            self.store.write_text(json.dumps(self.known, indent=1))
        return self.known[key]

    def repeat(
        self, key: str, scale: float, *command: object, timeout: float | None = None
    ) -> list[list[float]]:
        """The numbers of each round that finished. Only the usual size is measured again."""
        results = [self.run(key, *command, timeout=timeout)]
        if scale == 1 and results != ["timeout"]:
            again = (f"{key} round {at}" for at in range(2, self.rounds + 1))
            results += [self.run(key, *command, timeout=timeout) for key in again]
        return [[float(word) for word in text.split()] for text in results if text != "timeout"]

    def size(self, job: str, scale: float) -> int:
        return round(self.sizes[job.split("-seed-")[0]] * scale)

    def ours(self, job: str, scale: float = 1) -> Result:
        size = self.size(job, scale)
        rounds = self.repeat(f"{job} {size}", scale, self.measure, "time", job, size)
        answer, seconds, one_pass, peak = map(min, zip(*rounds))
        return Result(int(answer), seconds, one_pass, int(peak))

    def seeded(self, job: str, scale: float = 1) -> list[Result]:
        return [self.ours(job + seed, scale) for seed in SEEDS]

    def jobs(self, *prefixes: str) -> list[str]:
        return [job for job in self.sizes if job.startswith(prefixes)]

    def input(self, job: str, scale: float = 1, verb: str = "graph") -> Path:
        path = WORK / "input.txt"
        path.write_text(output(self.measure, verb, job, self.size(job, scale)))
        return path

    def peers(self, job: str, names: list[str], scale: float = 1) -> dict[str, float]:
        """The seconds of each peer that takes the graph, or infinity if it timed out."""
        path, times = self.input(job, scale), {}
        for name in names:
            command = [WORK / "peers"] if name in ("btf", "lemon") else [PYTHON, "benches/peers.py"]
            key = f"{job} {scale} {name}"
            # A peer that is stopped on the first seed is not tried on the others.
            if self.known.get(f"{job.split('-seed-')[0]} {scale} {name}") == "timeout":
                self.known[key] = "timeout"
            rounds = self.repeat(key, scale, *command, name, path, timeout=PEER_SECONDS)
            if any(row and row[0] != self.ours(job, scale).answer for row in rounds):
                sys.exit(f"{name} disagrees on {job}: {rounds}")
            # A peer that does not take the graph prints nothing.
            if all(rounds):
                times[name] = min((seconds for _, seconds in rounds), default=math.inf)
        return times


def ms(seconds: float) -> str:
    return f"{seconds * 1000:,.0f}" if seconds >= 0.01 else f"{seconds * 1000:.1f}"


def table(title: str, head: str, rows: list[list[object]]) -> None:
    print(f"### {title}\n\n| {head} |\n|{'---|' * len(head.split('|'))}")
    print(*("| " + " | ".join(map(str, row)) + " |" for row in rows), "", sep="\n", flush=True)


def matching(bench: Bench) -> None:
    def row(family: str, seed: str) -> tuple[float, list[object]]:
        job = f"matching/{family}{seed}"
        ours, times = bench.ours(job), bench.peers(job, ["btf", "igraph", "lemon"])
        best = min(times.values())
        # A peer's process also reads the file, for which two seconds are ample.
        ratio = (best if best < math.inf else PEER_SECONDS - 2) / ours.seconds
        shown = {name: ms(took) if took < math.inf else "stopped" for name, took in times.items()}
        peers = [shown.get(name, "") for name in ["btf", "igraph", "lemon"]]
        lead = f"{ratio:.1f}×" if best < math.inf else f"over {ratio:.0f}×"
        return ratio, [ms(ours.seconds), f"{ours.passes:.1f}", *peers, lead]

    rows = []
    for family in MATCHINGS:
        job = f"matching/{family}"
        _, worst = min((row(family, seed) for seed in SEEDS), key=lambda row: row[0])
        rows.append([family, f"{bench.sizes[job]:,}", *worst])
    head = "Family | Vertices | Ours, ms | Passes | BTF | igraph | LEMON | Our speed over the best"
    table("Maximum matching", head, rows)


def passes(bench: Bench) -> None:
    rows: list[list[object]] = []
    for job in PASSES:
        worst = max(bench.seeded(job), key=lambda result: result.passes)
        rows.append([job, f"{bench.sizes[job]:,}", ms(worst.seconds), f"{worst.passes:.1f}"])
    table("Forests, reviews and whole games", "Job | Vertices | ms | Passes", rows)


def blocks(bench: Bench) -> None:
    def worst(job: str, base: str, scale: float = 1) -> float:
        pairs = zip(bench.seeded(job), bench.seeded(base, scale))
        return max(ours.seconds / other.seconds for ours, other in pairs)

    rows: list[list[object]] = []
    for family in ["bipartite-3", "random-3"]:
        job, base = f"updates/{family}", f"matching/{family}"
        share = worst(job, base, bench.sizes[job] / bench.sizes[base]) / UPDATES
        work = f"An edge added or removed in {family}, {bench.sizes[job]:,} vertices"
        rows.append([work, f"1/{1 / share:,.0f} of a new matching"])
    for number in ["packing_number", "arboricity"]:
        ratio = worst(f"{number}/ten-trees", "forests-10/ten-trees")
        rows.append([f"`{number}` of ten trees on 20,000 vertices", f"{ratio:.1f} times one packing"])
    per_move = max(it.passes / it.answer for it in bench.seeded("play-careless/bridg-it"))
    rows.append(["Random against random on Bridg-It 50", f"{per_move:.1f} passes a move"])
    ratio = worst("play-playouts/bridg-it", "play-bare-playouts/bridg-it")
    work = "A random playout of Bridg-It 6 through `position()`"
    rows.append([work, f"{ratio:.0f} times a bare union-find"])
    for command in ["coloring", "geography"]:
        rate = min(census(bench, command, part) for part in range(len(SEEDS)))
        work = f"A twentieth of `nauty-geng 10` through `{command}`"
        rows.append([work, f"{rate:.2f} of the generator's rate"])
    table("Smaller operations", "Work | Cost", rows)


def census(bench: Bench, command: str, part: int) -> float:
    """Our rate as a share of the generator's, each alone and at its best of five."""

    def seconds(*words: object) -> float:
        start = time.perf_counter()
        output(*words)
        return time.perf_counter() - start

    path, key = WORK / "census.g6", f"census {command} {part}"
    if key not in bench.known:
        generate = ["nauty-geng", "-q", 10, f"{part}/20", path]
        runs = [(seconds(*generate), seconds(bench.program, command, path)) for _ in range(5)]
        theirs, ours = map(min, zip(*runs))
        bench.known[key] = str(theirs / ours)
    return float(bench.known[key])


def queries(bench: Bench) -> None:
    rows: list[list[object]] = []
    for job in (job for job in bench.sizes if "-build/" in job):
        seconds = [bench.ours(job.replace("build", it)).seconds for it in ["build", *QUERIES]]
        rows.append([job.replace("-build", ""), *map(ms, seconds)])
    table("Queries, in ms", "Game | Building | " + " | ".join(f"`{it}`" for it in QUERIES), rows)


def memory(bench: Bench) -> None:
    rows = []
    for words, job in [
        ("coloring", "forests/two-trees"),
        ("coloring --json", "forests/two-trees-less-one"),
        ("coloring --json --terminals 0,1", "forests/diluted"),
        ("geography --json --start 0", "forests/random-4"),
        ("grid --json", "review/flipped-2"),
    ]:
        path = bench.input(job, verb="board" if words.startswith("grid") else "graph")
        seconds, peak = map(
            float,
            bench.run(
                words, sys.executable, "benches/peak.py", bench.program, *words.split(), path
            ).split(),
        )
        rows.append([f"`{words}`", job.split("/")[1], f"{seconds:.1f}", f"{peak / 1e6:.0f}"])
    head = "Command | Input | Seconds | Peak MB"
    table("The program, from a file of a million vertices", head, rows)


def search(bench: Bench) -> None:
    rows, ratios = [], []
    for job in bench.jobs("domineering/"):
        ours, theirs = bench.ours(job), bench.ours(job.replace("/", "-minimax-crate/"))
        if ours.answer != theirs.answer:
            sys.exit(f"the minimax crate disagrees on {job}")
        ratios.append(theirs.seconds / ours.seconds)
        rows.append([job.split("/")[1], ms(ours.seconds), ms(theirs.seconds), f"{ratios[-1]:.0f}×"])
    rows.append(["geometric mean", "", "", f"{statistics.geometric_mean(ratios):.0f}×"])
    table("Domineering", "Board | `Minimax`, ms | `minimax` crate, ms | Our speed over its", rows)
    rows = []
    for kind in ["plain", "pruning"]:
        jobs = [f"connect-four{side}/{kind}" for side in ["", "-textbook"]]
        pairs = [[bench.ours(job + seed) for job in jobs] for seed in SEEDS]
        if any(ours.answer != theirs.answer for ours, theirs in pairs):
            sys.exit(f"the textbook disagrees on Connect Four, {kind}")
        ours, theirs = max(pairs, key=lambda pair: pair[0].seconds / pair[1].seconds)
        ratio = f"{theirs.seconds / ours.seconds:.1f}×"
        rows.append([kind, ms(ours.seconds), ms(theirs.seconds), ratio])
    table("Connect Four", "Moves | `Minimax`, ms | Textbook, ms | Our speed over its", rows)
    full = bench.ours("full-memo/7x7")
    print(
        f"A search of 7x7 for {full.answer:,} nodes within {bench.sizes['full-memo/7x7'] / 1e6:.0f} MB peaks at {full.peak / 1e6:.0f} MB.\n"
    )


def igsolve(bench: Bench, board: str) -> tuple[int, float]:
    """The nimber of a board of Cram, and the least of three times that igsolve reports."""
    rows, columns = board.split("x")
    command = [WORK / "bin" / "igsolve", "--tt", "hash-map", "cram", "-r", rows, "-c", columns]
    said = "".join(bench.run(f"igsolve {board} {run}", *command) for run in range(3))
    times = re.findall(r"time: ([\d.]+)(m?)s", said)
    seconds = min(float(number) / (1000 if milli else 1) for number, milli in times)
    return int(re.findall(r"initial position: (\d+)", said)[0]), seconds


CGT_MANIFEST = """
package = { name = "cgt-peer", edition = "2024" }
bin = [{ name = "cgt-peer", path = "../../../benches/peers/cgt.rs" }]
dependencies = { cgt = "=0.11.0" }
workspace = {}
"""


def install_rust_peers() -> None:
    output("cargo", "install", "-q", "igsolve", "--version", "0.1.2", "--root", WORK)
    package = WORK / "cgt"
    package.mkdir(exist_ok=True)
    (package / "Cargo.toml").write_text(CGT_MANIFEST)
    output("cargo", "install", "-q", "--path", package, "--root", WORK)


def cgt(bench: Bench, job: str) -> tuple[int, float]:
    """The length of the value's text, and cgt's least time on the three labellings."""
    text, game = WORK / "value.txt", job.split("/")[0]
    times = []
    for seed in SEEDS:
        path = bench.input(job + seed)
        said = bench.run(f"cgt {job}{seed}", WORK / "bin" / "cgt-peer", game, path)
        seconds, value = said.split(" ", 1)
        text.write_text(value)
        ours = output(bench.program, "value", game, "--format", "contest", path)
        if output(bench.measure, "value", text) != ours:
            sys.exit(f"cgt disagrees on {job}{seed}")
        times.append(float(seconds))
    return len(ours.strip()), min(times)


def against(
    bench: Bench, tasks: tuple[str, ...], name: str, peer: Callable[[str], tuple[int, float]]
) -> None:
    """A table of the tasks' jobs, on the worst of three labellings, against a peer."""
    rows, ratios = [], []
    for job in (job for job in bench.sizes if job.split("/")[0] in tasks):
        (answer, theirs), results = peer(job), [bench.ours(job + seed) for seed in SEEDS]
        if any(result.answer != answer for result in results):
            sys.exit(f"{name} disagrees on {job}")
        ours = max(result.seconds for result in results)
        ratios.append(theirs / ours)
        rows.append([job, ms(ours), ms(theirs), f"{ratios[-1]:.1f}×"])
    rows.append(["geometric mean", "", "", f"{statistics.geometric_mean(ratios):.1f}×"])
    table(f"Against {name}", f"Job | Ours, ms | {name}, ms | Our speed over its", rows)


def against_plain(bench: Bench, title: str, *tasks: str) -> None:
    """A seed may be another graph here, so both sides are timed on each."""
    rows, ratios = [], []
    for job in (job for task in tasks for job in bench.jobs(f"{task}-plain/")):
        job = job.replace("-plain/", "/")
        jobs = (job, job.replace("/", "-plain/"))
        pairs = [[bench.ours(it + seed) for it in jobs] for seed in SEEDS]
        if any(ours.answer != theirs.answer for ours, theirs in pairs):
            sys.exit(f"the textbook disagrees on {job}")
        ours, theirs = max(pairs, key=lambda pair: pair[0].seconds / pair[1].seconds)
        ratios.append(theirs.seconds / ours.seconds)
        rows.append([job, ms(ours.seconds), ms(theirs.seconds), f"{ratios[-1]:.1f}×"])
    rows.append(["geometric mean", "", "", f"{statistics.geometric_mean(ratios):.1f}×"])
    table(title, "Job | Ours, ms | Plain, ms | Our speed over its", rows)


def values(bench: Bench) -> None:
    def plain(job: str) -> tuple[int, float]:
        result = bench.ours(job.replace("/", "-plain/"))
        return result.answer, result.seconds

    def own(job: str) -> tuple[int, float]:
        results = [bench.ours(job.replace("/", "-own/") + seed) for seed in SEEDS]
        return results[0].answer, max(result.seconds for result in results)

    install_rust_peers()
    against(bench, ("node-kayles",), "Plain mex", plain)
    against(bench, ("node-kayles",), "A user's own", own)
    against_plain(bench, "Random graphs", "random-kayles")
    against_plain(bench, "Winners", "winner-snort", "winner-col")
    against(bench, ("arc-kayles",), "`igsolve`", lambda job: igsolve(bench, job.split("-")[-1]))
    against(bench, ("snort", "col"), "`cgt`", partial(cgt, bench))
    if "MCGS" in os.environ:
        mcgs(bench)


def mcgs(bench: Bench) -> None:
    """MCGS names that program. Its time is the one that it reports, without a database."""

    def run(game: str, rows: int, columns: int, question: str) -> tuple[str, float]:
        case = f"[{game}] {'|'.join(['.' * columns] * rows)} {{{question}}}"
        said = bench.run(f"mcgs {case}", os.environ["MCGS"], "--no-use-db", case, timeout=2 * PEER_SECONDS)
        times = re.findall(r"Time \(ms\): ([\d.]+)", said)
        return said, float(times[0]) / 1000 if times else 2 * PEER_SECONDS

    rows: list[list[object]] = []
    for job in ["arc-kayles/grid-5x6", "arc-kayles/grid-4x9", "domineering/5x6", "domineering/4x7"]:
        size = map(int, re.findall(r"\d+", job))
        is_cram, ours = "kayles" in job, bench.ours(job)
        game, question = ("impartial domineering", "N") if is_cram else ("domineering", "B")
        said, seconds = run(game, next(size), next(size), question)
        if said == "timeout":
            rows.append([job, ms(ours.seconds), "stopped", f"over {seconds / ours.seconds:.0f}×"])
            continue
        got = re.findall(r"Got: \*?(\w+)", said)[0]
        if got != (str(ours.answer) if is_cram else ["Loss", "Win"][ours.answer]):
            sys.exit(f"MCGS disagrees on {job}")
        rows.append([job, ms(ours.seconds), ms(seconds), f"{seconds / ours.seconds:.1f}×"])
    table("Against MCGS", "Job | Ours, ms | MCGS, ms | Our speed over its", rows)


def chase(bench: Bench) -> None:
    ours, plain = (bench.seeded(f"chase-cop_number{it}/petersen-20x3") for it in ["", "-tablebase"])
    if len({result.answer for result in ours + plain}) > 1:
        sys.exit("the tablebase disagrees on the cop number")
    ratio = min(theirs.seconds / own.seconds for own, theirs in zip(ours, plain))
    cost = f"{ms(max(it.seconds for it in ours))} ms, or 1/{ratio:,.0f} of a `Tablebase`'s time"
    rows: list[list[object]] = [["`cop_number` of Petersen (20, 3)", cost]]
    for work, job in [
        ("Three cops on Petersen (100, 3)", "chase-three-cops/petersen-100x3"),
        ("Three cops on a 10 × 20 grid", "chase-three-cops/grid-10x20"),
        ("Two cops on a cycle of 1,000 vertices", "cliff-2-cops/ring"),
    ]:
        worst = max(bench.seeded(job), key=lambda result: result.seconds)
        rows.append([work, f"{worst.seconds:.1f} s, {worst.peak / 1e6:.0f} MB"])
    passes = max(result.passes for result in bench.seeded("chase-token/random"))
    rows.append(["`TokenGame` and its checked certificate", f"{passes:.1f} passes"])
    nodes = max(result.answer for result in bench.seeded("chase-word-nodes/letters-8"))
    rows.append(["The hardest of 60 lists of 60 words over 8 letters", f"{nodes:,} nodes"])
    table("Directed games and the chase", "Work | Cost", rows)


def stopping(bench: Bench) -> None:
    rows: list[list[object]] = []
    for task, name in {
        "node-kayles": "Node Kayles",
        "arc-kayles": "Arc Kayles",
        "snort": "Snort",
        "col": "Col",
        "geography": "Directed geography",
        "words": "Arc geography",
        "hex": "Hex, a move of the opponent",
        "cops": "`CopsAndRobberGame::new`, three cops on Petersen (100, 3)",
        "cancel": "Arc Kayles on K(256), cancelled from another thread",
    }.items():
        late = max(it.answer for it in map(bench.ours, bench.jobs(f"stop-{task}/")))
        rows.append([name, ms(late / 1e6)])
    table("Stopping", "Stopped | The most that a call was late, ms", rows)
    jobs = bench.jobs("stop-parse/", "stop-record/", "stop-nodes/", "stop-hex-memory/")
    rows = [[job, ms(bench.ours(job).seconds), f"{bench.ours(job).peak / 1e6:.1f}"] for job in jobs]
    table("Other limits", "Job | ms | Peak MB", rows)


def proofs(bench: Bench) -> None:
    rows: list[list[object]] = []
    for job in bench.jobs("proof-solve/"):
        seeds = SEEDS if re.search(r":[a-z]", job) else [""]
        tasks = [job.replace("solve", task) for task in ["solve", "prove", "check"]]
        runs = [[bench.ours(task + seed) for task in tasks] for seed in seeds]
        if any(check.answer != 1 for _, _, check in runs):
            sys.exit(f"the proof disagrees on {job}")
        shares = [max(run[at].seconds / run[0].seconds for run in runs) for at in (1, 2)]
        size, solve = max(run[1].answer for run in runs), max(run[0].seconds for run in runs)
        rows.append([job.split("/")[1], ms(solve), f"{size / 1000:.1f}", *(f"{it:.2g}" for it in shares)])
    table("Proofs", "Game | Solving, ms | Proof, KB | Solving and proving | Checking", rows)


def duels(bench: Bench) -> None:
    """Both sides of a duel share one core, so two duels can run at once."""

    def share(job: str) -> list[object]:
        runs = (output(bench.measure, "time", job + seed, bench.sizes[job]) for seed in SEEDS)
        return [job, f"{min(int(run.split()[0]) for run in runs)}%"]

    with ThreadPoolExecutor(2) as pool:
        table("The opponent", "Duel | Our share of the points", list(pool.map(share, bench.jobs("duel-"))))


def whole_run(*command: object, limit: float = PEER_SECONDS) -> tuple[float, float]:
    """The least seconds of up to three runs, and the peak in bytes. Infinite if it is stopped."""
    runs: list[tuple[float, float]] = []
    while len(runs) < 3 and sum(seconds for seconds, _ in runs) < 1:
        words = [sys.executable, ROOT / "benches" / "peak.py", "timeout", limit, *command]
        said = subprocess.run([str(word) for word in words], capture_output=True, text=True, check=False)
        seconds, peak = map(float, said.stdout.split() or [math.inf, 0])
        runs.append((seconds, peak))
    return min(runs)


OINK_SOLVERS = ["rtl", "npp --scc", "tl", "zlk", "pp", "fpj", "npp"]


def parity(bench: Bench) -> None:
    """OINK names Oink's program, and PARITY_GAMES a folder of more games to time."""

    def row(name: str, path: Path) -> tuple[float, list[object]]:
        ours, peak = whole_run(bench.program, "parity", path)
        theirs, solution = {}, WORK / "oink.sol"
        for solver in OINK_SOLVERS if "OINK" in os.environ else []:
            command = [os.environ["OINK"], "-v", *f"--{solver}".split(), path, solution]
            # Only the best counts, so a setting is stopped once it is slower than another.
            limit = min([10 * ours + 1, PEER_SECONDS, *theirs.values()]) + 0.05
            theirs[solver] = whole_run(*command, limit=limit)[0]
        best = min(theirs, key=theirs.__getitem__, default="")
        if theirs.get(best, math.inf) < math.inf:
            output(os.environ["OINK"], *f"--{best}".split(), path, solution)
            output(bench.program, "parity", path, "--check", solution)
        ratio = theirs.get(best, math.inf) / ours
        cells = [f"{ms(theirs[best])} (`{best}`)", f"{ratio:.1f}×"] if best else ["", ""]
        if best and ratio == math.inf:
            cells = ["stopped", f"over {min(10, PEER_SECONDS / ours):.0f}×"]
        return ratio, [name, ms(ours), f"{peak / 1e6:.0f}", *cells]

    rows = []
    for job in bench.jobs("parity/"):
        seeds = (row(job.split("/")[1], bench.input(job + seed)) for seed in SEEDS)
        rows.append(min(seeds, key=lambda it: it[0])[1])
    if "PARITY_GAMES" in os.environ:
        paths = sorted(Path(os.environ["PARITY_GAMES"]).glob("*.pg"))
        rows += [row(path.stem, path)[1] for path in paths]
    head = "Game | Ours, ms | Our peak, MB | Oink's best, ms | Our speed over its"
    table("Parity games", head, rows)
    for job in ["parity/spokes", "parity/waiting-rooms"]:
        growth = bench.ours(job, 10).seconds / bench.ours(job).seconds
        print(f"{job} takes {growth:.0f} times as long at ten times the size.")
    for scale in (0.1, 1):
        jobs = bench.jobs("late-parity/")
        late = max(it.answer for job in jobs for it in bench.seeded(job, scale))
        size = bench.size(jobs[0], scale)
        print(f"On {size:,} vertices, a limit of 100 ms is overrun by at most {ms(late / 1e6)} ms.")
    seconds = max(it.seconds for it in bench.seeded("parity/many-priorities", 3))
    print(f"At three times the size, many-priorities takes {seconds:.1f} seconds.\n")


def hard_parity(bench: Bench) -> None:
    """A million vertices with many priorities. Oink's settings, two at once, get as long as we took."""
    rows: list[list[object]] = []
    for number, seed in enumerate(SEEDS, 1):
        path = bench.input("parity/many-priorities" + seed, 10)
        ours, peak = whole_run(bench.program, "parity", path, limit=600)
        solvers = OINK_SOLVERS if "OINK" in os.environ else []
        commands = [[os.environ["OINK"], "-v", *f"--{it}".split(), path] for it in solvers]
        with ThreadPoolExecutor(2) as pool:
            runs = [pool.submit(whole_run, *command, limit=ours) for command in commands]
        best = min(zip((run.result()[0] for run in runs), solvers), default=(math.inf, ""))
        theirs = f"{best[0]:.1f} (`{best[1]}`)" if best[0] < math.inf else "stopped"
        rows.append([number, f"{ours:.1f}", f"{peak / 1e6:.0f}", theirs if solvers else ""])
    table("Many priorities", "Seed | Ours, seconds | Our peak, MB | Oink's best, seconds", rows)


def benzene(size: int, stones: list[str]) -> tuple[bool, float]:
    """Whether Red wins, and the seconds of `dfpn-solve-state` alone. Its Black is our Red."""
    plays = [f"play {'bw'[at % 2]} {cell}" for at, cell in enumerate(stones)]
    ask = f"dfpn-solve-state {'bw'[len(stones) % 2]}"
    script = "\n".join([f"boardsize {size} {size}", *plays, ask, "quit", ""])
    command = [os.environ["BENZENE"], "--use-logfile=false"]
    said = subprocess.run(command, input=script, capture_output=True, text=True, check=True)
    seconds = re.findall(r"Elapsed Time +([\d.e-]+)", said.stderr)
    return "= black" in said.stdout, sum(map(float, seconds))


def hex_game(bench: Bench) -> None:
    """BENZENE names Benzene's program `mohex`."""
    rows: list[list[object]] = []
    for job in bench.jobs("hex-winner", "hex-openings"):
        ours, size = bench.ours(job), bench.sizes[job]
        starts = [re.findall(r"[a-z]\d+", job)]
        if "openings" in job:
            cells = (divmod(at, size) for at in range(size * size))
            starts = [[f"{chr(97 + column)}{row + 1}"] for row, column in cells]
        rows.append([job, ms(ours.seconds), "", ""])
        if "BENZENE" in os.environ:
            wins, seconds = map(sum, zip(*(benzene(size, stones) for stones in starts)))
            if wins != ours.answer:
                sys.exit(f"Benzene disagrees on {job}")
            rows[-1][2:] = [ms(seconds), f"{seconds / ours.seconds:.1f}×"]
    rows.append(["hex-graph/empty", ms(bench.ours("hex-graph/empty").seconds), "", ""])
    table("Hex", "Job | Ours, ms | Benzene, ms | Our speed over its", rows)


def word_chains(bench: Bench) -> None:
    def solved(task: str, words: int) -> int:
        jobs = (f"chase-{task}/letters-26-seed-{seed}" for seed in range(1, 6))
        command = (bench.measure, "time")
        runs = (bench.run(f"{job} {words}", *command, job, words, timeout=5) for job in jobs)
        return sum(run != "timeout" for run in runs)

    sizes = [100, 120, 140]
    rows: list[list[object]] = [[n, solved("words", n), solved("openings", n)] for n in sizes]
    table("Of five lists, those solved in five seconds", "Words | From one letter | Every first word", rows)


def slower_peers(bench: Bench) -> None:
    rows = []
    for job in bench.jobs("matching-small/"):
        ours, theirs = bench.ours(job), bench.ours(job.replace("small", "petgraph"))
        if ours.answer != theirs.answer:
            sys.exit(f"petgraph disagrees on {job}")
        rows.append(
            [
                job.replace("-small", ""),
                f"{bench.sizes[job]:,}",
                "petgraph",
                f"{theirs.seconds / ours.seconds:.0f}×",
            ]
        )
    for job in ["forests/two-trees", "forests/torus"]:
        ratio = bench.peers(job, ["sage"], 0.001)["sage"] / bench.ours(job, 0.001).seconds
        rows.append([job, "1,000", "SageMath", f"{ratio:,.0f}×"])
    table("Peers that need small inputs", "Job | Vertices | Peer | Our speed over its", rows)


def shapes(bench: Bench) -> None:
    """Each task on the families that no other table has, and only its slowest is shown."""
    rows: list[list[object]] = []
    shown = [*PASSES, *(f"matching/{family}" for family in MATCHINGS)]
    for work, *prefixes in [
        ("Maximum matching", "matching/"),
        ("Removing every edge from a `Matching`", "cliff-remove-edges/"),
        ("Two forests", "forests/"),
        ("Three forests", "forests-3/"),
        ("`clumps`", "clumps/"),
        ("Edge coloring, played out perfectly by the winner", "blue-", "red-", "both-perfect/"),
        ("Edge coloring, played out at random", "both-random/"),
        ("A review of a random walk in geography", "geography-walk/"),
        ("`winning_starts` of directed geography", "cliff-starts/"),
    ]:
        jobs = [job for job in bench.jobs(*prefixes) if job not in shown]
        job = max(jobs, key=lambda job: bench.ours(job).seconds)
        cells = [f"{bench.sizes[job]:,}", ms(bench.ours(job).seconds)]
        passes = (f"{bench.ours(job, scale).passes:,.0f}" for scale in (0.1, 1))
        rows.append([work, f"{job.split('/')[1]}, of {len(jobs)}", *cells, *passes])
    head = "Work | Slowest family | Vertices | ms | Passes at a tenth of the size | Passes"
    table("Other shapes", head, rows)


def plot(bench: Bench, path: str) -> None:
    jobs = [
        "matching/flipped-2",
        "matching/random-3",
        "forests/two-trees",
        "forests/diluted",
        "review/flipped-2",
        "blue-perfect/two-trees",
    ]
    lines = {
        job: [
            (bench.sizes[job] * scale, bench.ours(job, scale).seconds)
            for scale in (0.001, 0.01, 0.1, 1)
        ]
        for job in jobs
    }
    output(PYTHON, "benches/plot.py", json.dumps(lines), Path(path).resolve())


def main() -> None:
    headline = [matching, passes, blocks, search, values, chase, parity, hex_game, proofs]
    others = [hard_parity, stopping, queries, memory, slower_peers, shapes, word_chains, duels]
    sections = {part.__name__: part for part in [*headline, *others]}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=sections, action="append", help="print only this table")
    parser.add_argument("--plot", metavar="SVG", help="also plot time against size")
    parser.add_argument(
        "--resume", action="store_true", help="keep the measurements of the last run"
    )
    parser.add_argument("--rounds", type=int, default=1, help="keep the best of this many rounds")
    args = parser.parse_args()
    install()
    bench = Bench(args.resume)
    chosen = [sections[name] for name in args.only or sections]
    # A shared machine has slow minutes, so the rounds of one measurement lie far apart.
    repeated = [section for section in chosen if section in headline]
    for bench.rounds in range(1, args.rounds):
        with contextlib.redirect_stdout(None):
            for section in repeated:
                section(bench)
    for section in chosen:
        bench.rounds = args.rounds if section in repeated else 1
        section(bench)
    if args.plot:
        plot(bench, args.plot)


if __name__ == "__main__":
    main()
