import shutil
from pathlib import Path
from typing import TYPE_CHECKING, Any

from figmill.cli.generate import add_worker_options, report
from figmill.core.arrow import spare_pandas
from figmill.core.errors import UsageError
from figmill.core.text import read_text
from figmill.generation import built_in_recipes

if TYPE_CHECKING:
    from figmill.generation.recipe import Recipe


def add(commands: Any) -> None:
    summary = "draw a recipe: a YAML mix of flowcharts and charts, in splits"
    parser = commands.add_parser("run", help=summary, description=summary)
    option = parser.add_argument
    option("name", metavar="RECIPE", help=f"a YAML file, or one of {', '.join(built_in_recipes())}")
    option("-o", "--output", metavar="DIR", help="the dataset folder; the same command resumes it")
    option("--seed", type=int, help="default: the recipe's own")
    option("--scale", type=float, default=1, metavar="X", help="multiply every count, by 0.01 for a trial, say")
    option("--encoding", metavar="NAME", help="of the recipe and the text files it names (default UTF-8)")
    add_worker_options(parser)
    option("--dry-run", action="store_true", help="write nothing; give counts, and time and disk from a small sample")
    option("--show", action="store_true", help="print the recipe's YAML, to copy and change")
    parser.set_defaults(run=run)


def run(
    name: str,
    output: str | None,
    seed: int | None,
    scale: float,
    workers: int | None,
    ray: str | None,
    dry_run: bool,
    show: bool,
    encoding: str | None,
) -> None:
    from figmill.generation.recipe import Recipe

    recipe = Recipe(name, seed=seed, scale=scale, encoding=encoding, verbose=not show)
    if show:
        print(read_text(recipe.file, recipe.encoding), end="")
    elif dry_run:
        _dry_run(recipe, Path(output or "").resolve(), workers)
    elif output:
        spare_pandas()
        for split, done in recipe.write(output, workers=workers, ray=ray, progress=True).items():
            report(done, "figures", output, split)
    else:
        raise UsageError("name the dataset folder with -o DIR, or pass --dry-run to see what the recipe would cost")


def _dry_run(recipe: "Recipe", folder: Path, workers: int | None) -> None:
    from tqdm import tqdm

    from figmill.core.workers import worker_count
    from figmill.generation.estimate import estimate

    def size(count: float) -> str:
        return tqdm.format_sizeof(count, "B")

    def row(name: str, figures: int, tasks: float, seconds: float, disk: float) -> None:
        print(f"{name:40} {figures:12,} {round(tasks):14,} {tqdm.format_interval(seconds):>12} {size(disk):>9}")

    figures = sum(map(len, recipe.splits.values()))
    count, parts = worker_count(workers, figures), []
    print(f"{'':40} {'figures':>12} {'tasks':>14} {'one worker':>12} {'disk':>9}")
    for part in estimate(list(recipe.splits.values())):
        row(
            f"{part.split}{f' / {part.part}' * bool(part.part)} ({part.kind}s)",
            part.figures,
            part.tasks,
            part.seconds,
            part.bytes,
        )
        parts.append(part)
    seconds, disk = sum(part.seconds for part in parts), sum(part.bytes for part in parts)
    row("total", figures, sum(part.tasks for part in parts), seconds, disk)
    free = shutil.disk_usage(next(path for path in (folder, *folder.parents) if path.exists())).free
    print(f"Figures are exact; the rest is estimated from {sum(part.sampled for part in parts)} of them, drawn here.")
    print(f"time: about {tqdm.format_interval(seconds / count)} with {count} worker{'s' * (count > 1)}")
    print(f"disk: about {size(disk)}, {'more than the' if disk > free else 'of'} {size(free)} free")
