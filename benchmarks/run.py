#!/usr/bin/env python3
"""Prints the tables of docs/performance.md. Build first, with `./dev test` and `./dev test windows`, and leave the
machine idle."""

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

sys.dont_write_bytecode = True
from inputs import write_puffs, write_torus

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build"
STRATUS = BUILD / "stratus"
WINDOWS_STRATUS = BUILD / "windows" / "stratus.exe"
SIZES = ("320x180", "1280x720", "3840x2160")
ROUNDS = 3
ON_A_DISPLAY = ("xvfb-run", "--auto-servernum", "--server-args=-screen 0 3840x2160x24")
COARSER_CLOUDS = "period=21 resolution=0.2"


def words(command):
    return [str(word) for word in command]


def output_of(*command):
    return subprocess.run(words(command), stdout=subprocess.PIPE, text=True, check=True).stdout


def cost_of(*command):
    """The processor milliseconds and peak mebibytes of a whole command: the lesser of two runs, so that the
    driver's shader cache is warm."""
    costs = []
    for _ in range(2):
        child = subprocess.Popen(words(command), stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(child.pid, 0)
        if status:
            raise SystemExit(f"{command} failed")
        costs.append((1000 * (usage.ru_utime + usage.ru_stime), usage.ru_maxrss / 1024))
    return min(costs)


def bench(*arguments, program=(STRATUS,)):
    return json.loads(output_of(*program, "bench", "--json", "--fps", 0.5, *arguments))


def frame_cost(*arguments, **choices):
    return bench("--frames", "0:3", *arguments, **choices)["frame_processor_ms"]


def yardstick():
    return float(output_of(BUILD / "yardstick"))


def beside_yardstick(runs):
    """Each run's median frame time and ratio, over rounds that each also time the yardstick."""
    rounds = []
    for _ in range(ROUNDS):
        baseline = yardstick()
        times = [bench(*arguments)["frame_processor_ms"] for arguments in runs]
        rounds.append([(time, baseline / time) for time in times])
    return [[median(values) for values in zip(*figures)] for figures in zip(*rounds)]


def table(heading, rows):
    print(f"\n| {' | '.join(heading)} |\n|{'---|' * len(heading)}")
    for row in rows:
        print(f"| {' | '.join(row)} |", flush=True)


def at_each_size(measure):
    return " / ".join(f"{measure('--size', size):.0f}" for size in SIZES)


def scene_names():
    return re.search(r"Built-in scenes: (.*)", output_of(STRATUS, "info"))[1].split(", ")


def volume_settings(choice):
    return [word for setting in choice.split() for word in ("--set", f"volume.{setting}")]


def clouds(folder):
    qualities = ("quality=low", COARSER_CLOUDS, "quality=medium", "quality=high")
    flight = ("render", "clouds", "--frames", "0:4", "--fps", 0.2)
    output_of(STRATUS, *flight, "--set", "volume.sampler=reference", "-o", folder / "%d.png")
    timings = beside_yardstick([("clouds", "--frames", "0:10", *volume_settings(name)) for name in qualities])
    rows = []
    for name, (milliseconds, ratio) in zip(qualities, timings):
        lines = output_of(STRATUS, *flight, *volume_settings(name), "--reference", folder / "%d.png",
                          "--min-psnr", 0, "--max-differing", 100, "--json").splitlines()
        lowest = min(json.loads(line)["psnr"] for line in lines)
        rows.append((f"`{name}`", f"{milliseconds:.0f} ms", f"{ratio:.1f}x", f"{lowest:.1f} dB"))
    table(("Setting", "Frame", "Against the yardstick", "Lowest PSNR"), rows)


def samplers(_):
    for choice in ("quality=medium", "quality=high", COARSER_CLOUDS, "period=150"):
        print(f"\n{choice}\n{output_of(STRATUS, 'bench', 'clouds', '--quality', '--frames', '0:2', *volume_settings(choice))}")


def scenes(folder):
    def row(name, ratio):
        def hosted(program):
            return lambda *size: json.loads(output_of(*program, name, *size))["frame_processor_ms"]

        return (f"`{name}`", f"{ratio:.1f}x", at_each_size(lambda *size: frame_cost(name, *size)),
                at_each_size(hosted([BUILD / "library_bench"])),
                at_each_size(hosted([*ON_A_DISPLAY, BUILD / "viewer_bench", "--json"])),
                at_each_size(lambda *size: cost_of(STRATUS, "render", name, *size, "-o", folder / "scene.png")[0]))

    names = scene_names()
    timings = beside_yardstick([(name, "--frames", "0:5") for name in names])
    table(("Scene", "Against the yardstick", "`bench`", "In a host", "Viewer", "Whole `render`"),
          (row(name, ratio) for name, (_, ratio) in zip(names, timings)))


def backends(_):
    if not WINDOWS_STRATUS.exists():
        print("\nSkipped the backends: there is no Windows build.")
    elif "WINEPREFIX" not in os.environ:
        subprocess.run([ROOT / "tools" / "with-wine", sys.executable, __file__, "--only", "backends"], check=True)
    else:
        def row(name):
            return (f"`{name}`", *(at_each_size(lambda *size, backend=backend: frame_cost(
                name, *size, "--backend", backend, program=("wine", WINDOWS_STRATUS))) for backend in ("gl", "d3d9", "d3d11")))

        table(("Scene", "`gl`", "`d3d9`", "`d3d11`"), map(row, scene_names()))


def commands(folder):
    program = ROOT / "assets" / "programs" / "lit.psh"
    lenient = ("--min-psnr", 0, "--max-differing", 100)
    runs = {"render": ("render", "-o", folder / "a.png"),
            "compare, two qualities": ("compare", "--vary", "volume.quality=low,medium", *lenient, "-o", folder / "a.png"),
            "bake --layout cross": ("bake", "cumulus", "--layout", "cross", "-o", folder / "a.png"),
            "bake --layout faces": ("bake", "cumulus", "--layout", "faces", "-o", folder / "a.png"),
            "bake --layout equirect": ("bake", "cumulus", "--layout", "equirect", "-o", folder / "a.hdr"),
            "bake --layout dds": ("bake", "cumulus", "--layout", "dds", "-o", folder / "a.dds"),
            "shader --to glsl": ("shader", program, "--to", "glsl"),
            "info": ("info",)}
    baseline = yardstick()
    costs = ((name, *cost_of(STRATUS, *arguments)) for name, arguments in runs.items())
    table(("Command", "Time", "In yardstick frames", "Peak memory"),
          ((f"`{name}`", f"{time:.0f} ms", f"{time / baseline:.2f}", f"{memory:.0f} MiB") for name, time, memory in costs))


def sequences(folder):
    def per_frame(*command):
        return (cost_of(STRATUS, *command, "--frames", "0:30")[0] - cost_of(STRATUS, *command, "--frames", "0:0")[0]) / 30

    costs = ((name, per_frame("bench", name), per_frame("render", name, "-o", folder / "%d.png"))
             for name in ("range", "clouds", "noon"))
    table(("Scene", "Drawing a frame", "With its PNG", "Ratio"),
          ((f"`{name}`", f"{drawn:.0f} ms", f"{written:.0f} ms", f"{written / drawn:.2f}") for name, drawn, written in costs))


def file_costs(path):
    time, memory = cost_of(STRATUS, "render", path, "-o", path.with_suffix(".png"))
    return f"{time / 1000:.2f} s", f"{memory:.0f} MiB", f"{frame_cost(path):.0f} ms"


def files(folder):
    def model_row(triangles):
        path = folder / "torus.obj"
        write_torus(path, triangles)
        compared = shutil.which("assimp") and triangles <= 1_000_000
        theirs = f"{cost_of('assimp', 'info', path)[0] / 1000:.2f} s" if compared else "not run"
        return f"OBJ, {triangles:,} triangles", *file_costs(path), theirs

    def volume_row(side):
        write_puffs(folder / "puffs.nrrd", side)
        return f"NRRD, {side} voxels a side", *file_costs(folder / "puffs.nrrd"), ""

    table(("File", "To a PNG", "Peak memory", "A further frame", "`assimp info`"),
          [*map(model_row, (1000, 100_000, 1_000_000, 10_000_000)), *map(volume_row, (32, 128, 512))])


def queries(_):
    costs = ((name, json.loads(output_of(BUILD / "library_bench", name, "--size", SIZES[0]))) for name in ("clouds", "range"))
    table(("Scene", "Density at a point", "Transmittance over 1,000 periods"),
          ((f"`{name}`", f"{cost['density_us']:.2f} µs", f"{cost['transmittance_us']:.0f} µs") for name, cost in costs))


def viewer(_):
    for name in ("range", "clouds"):
        print(f"\n{name}\n{output_of(*ON_A_DISPLAY, BUILD / 'viewer_bench', name)}")


def shaders(_):
    for program in (BUILD / "combiner_bench", BUILD / "translator_bench"):
        print(f"\n{output_of(program)}" if program.exists() else f"\nSkipped {program.name}, which is not built.")


def main():
    parts = {part.__name__: part
             for part in (clouds, samplers, scenes, backends, commands, sequences, files, queries, viewer, shaders)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts, nargs="+", default=parts)
    for name in parser.parse_args().only:
        with tempfile.TemporaryDirectory() as folder:
            parts[name](Path(folder))


if __name__ == "__main__":
    main()
