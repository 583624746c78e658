"""The picture reader's time and memory: python benchmarks/reader_speed.py PICTURES [--ocr MODEL]

PICTURES is a folder. With `--ocr`, that recogniser is timed beside the built-in one.
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from PIL import Image

import figmill

TILINGS = (1, 2, 4, 6)  # copies of one figure along each side of a page


def cpu_seconds(picture, ocr=None):
    started = time.process_time()
    with suppress(figmill.UsageError):
        figmill.read(picture, ocr=ocr)
    return time.process_time() - started


def command(*arguments):
    """Wall seconds, CPU seconds and the peak megabytes of the largest process."""
    started = time.perf_counter()
    words = [sys.executable, "-m", "figmill", "read", *map(str, arguments)]
    child = subprocess.Popen(words, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    usage = os.wait4(child.pid, 0)[2]
    return time.perf_counter() - started, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def main(folder, ocr):
    files = sorted(file for file in folder.iterdir() if file.is_file())
    with tempfile.TemporaryDirectory() as scratch:
        first = statistics.median(command(files[0])[0] for _ in range(5))
        print(f"first result: {first:.2f} s")
        wall, _, peak = command(folder, "-o", scratch)
        print(f"{len(files)} files through the command: {wall:.1f} s, {peak:.0f} MB")
        figure = figmill.Flowcharts(engine="graphviz", difficulty="easy")[0].image
        for count in TILINGS:
            page = Image.new("RGB", (count * figure.width, count * figure.height))
            for place in range(count * count):
                page.paste(figure, (place % count * figure.width, place // count * figure.height))
            page.save(Path(scratch, "page.png"), compress_level=1)
            _, cpu, peak = command(Path(scratch, "page.png"))
            print(f"{page.width * page.height / 1e6:5.1f} megapixels: {cpu:.1f} CPU s, {peak:.0f} MB")
    for recogniser in dict.fromkeys((None, ocr)):
        cpu_seconds(files[0], recogniser)
        times = [cpu_seconds(file, recogniser) for file in files]
        print(f"{recogniser or 'built in'}: median {statistics.median(times):.3f}, most {max(times):.2f} CPU s")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--ocr")
    main(**vars(parser.parse_args()))
