"""Build step: copies the engines and fonts into the package, from pinned npm packages and from Diagrams."""

import configparser
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import unicodedata
from importlib import import_module, metadata
from itertools import filterfalse
from pathlib import Path
from typing import Any

import yaml
from deno import find_deno_bin
from fontTools.subset import Subsetter
from fontTools.ttLib import TTFont
from hatchling.builders.hooks.plugin.interface import BuildHookInterface

HERE = Path(__file__).parent
PACKAGE = HERE.parent / "src/figmill"
TARGET = PACKAGE / "drawing/bundled"
SCRIPTS = {
    "mermaid": ["dist/mermaid.min.js"],
    "@viz-js/viz": ["dist/viz.js"],
    "@plantuml/core": ["plantuml.js", "themes.js"],
    "vega": ["build/vega.min.js"],
    "vega-lite": ["build/vega-lite.min.js"],
}
CJK_FONTS = ("noto-sans-jp", "noto-sans-kr", "noto-sans-sc")
JAPANESE_FONT = "NotoSansJP_400Regular.ttf"
# Each may name a file of certificates, or a folder of such files.
CERTIFICATE_VARIABLES = (
    "DENO_CERT",
    "PIP_CERT",
    "SSL_CERT_FILE",
    "SSL_CERT_DIR",
    "REQUESTS_CA_BUNDLE",
    "CURL_CA_BUNDLE",
    "NODE_EXTRA_CA_CERTS",
    "NPM_CONFIG_CAFILE",
    "npm_config_cafile",
)
PIP_SECTIONS = ("global", "wheel", "install")  # a later one wins
CERTIFICATE = re.compile(rb"-----BEGIN CERTIFICATE-----.+?-----END CERTIFICATE-----", re.DOTALL)


class Bundle(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        fetch(HERE)
        pins = json.loads((HERE / "package.json").read_text())["dependencies"]
        shutil.rmtree(TARGET, ignore_errors=True)
        for name in pins:
            package = HERE / "node_modules" / name
            if name in SCRIPTS:
                copy([package / file for file in SCRIPTS[name]], TARGET / "js")
            else:
                copy(font_files(package), TARGET / "fonts")
            notices = [*package.glob("LICENSE*"), *package.glob("THIRD_PARTY*")]
            folder = name.lstrip("@").replace("/", "-")
            copy(notices, TARGET / "licenses" / folder)
        quicken_plantuml(TARGET / "js/plantuml.js", pins["@plantuml/core"])
        drop_rare_kanji(TARGET / "fonts" / JAPANESE_FONT)
        bundle_diagrams(TARGET)
        versions = {name: pins[name] for name in SCRIPTS}
        versions["diagrams"] = metadata.version("diagrams")
        (TARGET / "versions.json").write_text(json.dumps(versions))


def font_files(package: Path) -> list[Path]:
    """The CJK fonts are 5 to 10 MB a weight, so they come in one."""
    weights = ["400Regular"] if package.name in CJK_FONTS else ["400Regular", "700Bold"]
    return [file for weight in weights for file in package.rglob(f"*_{weight}.ttf")]


def quicken_plantuml(module: Path, version: str) -> None:
    """Appends quicker parts for its Java runtime. They fit one release, so a new pin needs a file of its own."""
    replacements = HERE / f"plantuml-{version}.js"
    module.write_bytes(module.read_bytes() + replacements.read_bytes())


def drop_rare_kanji(file: Path) -> None:
    """Halves a Japanese font. It keeps every sign, and the 6,700 kanji that Windows' Shift JIS can write."""
    font = TTFont(file, recalcTimestamp=False)
    characters = map(chr, font.getBestCmap())
    subsetter = Subsetter()
    subsetter.options.name_IDs = ["*"]  # they hold its licence
    subsetter.populate(text="".join(filterfalse(is_rare_kanji, characters)))
    subsetter.subset(font)
    font.save(file)


def is_rare_kanji(character: str) -> bool:
    is_kanji = "IDEOGRAPH-" in unicodedata.name(character, "")
    return is_kanji and not character.encode("cp932", "ignore")


def bundle_diagrams(target: Path) -> None:
    """Copies the modules and icons of Diagrams that `icons.yaml` names.

    Installing the package would bring 40 MB of icons, and pre-commit, virtualenv and nodeenv.
    """
    stock = metadata.distribution("diagrams")
    home = Path(str(stock.locate_file("")))
    site = target / "site-packages"
    files = {Path("diagrams/__init__.py")}
    for module, name in named_icons():
        provider, category = module.split(".")
        icon = getattr(import_module(f"diagrams.{module}"), name)
        files.add(Path("diagrams", provider, "__init__.py"))
        files.add(Path("diagrams", provider, f"{category}.py"))
        files.add(Path(icon._icon_dir, icon._icon))
    for file in files:
        copy([home / file], site / file.parent)
    # Relative imports let the copy load under a name of its own, beside any Diagrams that the user has.
    for file in site.glob("diagrams/*/__init__.py"):
        code = file.read_text("utf-8")
        file.write_text(code.replace("from diagrams import", "from .. import"), "utf-8")
    licences = [home / file for file in stock.files or () if file.name == "LICENSE"]
    copy(licences, target / "licenses/diagrams")


def named_icons() -> set[tuple[str, str]]:
    """Each module of Diagrams, such as `aws.compute`, with each class of it that a figure may show."""
    [file] = PACKAGE.rglob("icons.yaml")
    icon_sets = yaml.load(file.read_text("utf-8"), yaml.BaseLoader)
    icons = set()
    for modules in icon_sets.values():
        for module, names in modules.items():
            icons.update((module, name) for name in names)
    return icons


def fetch(project: Path) -> None:
    """Runs `deno install`. Left to itself, Deno trusts only Mozilla's certificates and knows nothing of pip's proxy."""
    # pip's isolated build has its Deno first on PATH, where the `deno` package does not look.
    deno = shutil.which("deno") or find_deno_bin()
    pip = pip_settings()
    environment = {"DENO_TLS_CA_STORE": "mozilla,system", **os.environ}
    if proxy := os.environ.get("PIP_PROXY") or pip.get("proxy"):
        environment |= {"HTTPS_PROXY": proxy, "HTTP_PROXY": proxy}
    places = [pip.get("cert", ""), *(os.environ.get(name, "") for name in CERTIFICATE_VARIABLES)]
    with tempfile.TemporaryDirectory() as folder:
        if trusted := certificates(places):
            file = Path(folder, "trusted.pem")
            file.write_bytes(b"\n".join(trusted))
            environment["DENO_CERT"] = str(file)
        done = subprocess.run([deno, "install", "--frozen", "--quiet"], cwd=project, env=environment)
    if done.returncode:
        raise RuntimeError(
            "figmill could not fetch its engines and fonts from npm. Behind a proxy, name its certificate with "
            "PIP_CERT or `pip config set global.cert FILE`; to use a mirror, set NPM_CONFIG_REGISTRY."
        )


def certificates(places: list[str]) -> list[bytes]:
    """Each certificate in these files and folders, once."""
    files: list[Path] = []
    each_place = os.pathsep.join(places).split(os.pathsep)
    for place in filter(None, each_place):
        path = Path(place).expanduser()
        files += sorted(path.iterdir()) if path.is_dir() else [path]
    readable = [file for file in files if file.is_file() and os.access(file, os.R_OK)]
    found = []
    for file in readable:
        found += CERTIFICATE.findall(file.read_bytes())
    return list(dict.fromkeys(found))


def pip_settings() -> dict[str, str]:
    """What pip's configuration files say. An isolated build cannot import pip to ask it."""
    parser = configparser.RawConfigParser(strict=False)
    parser.read(pip_files())
    settings: dict[str, str] = {}
    for section in PIP_SECTIONS:
        if section in parser:
            settings.update(parser.items(section))
    return settings


def pip_files() -> list[Path]:
    """Where pip looks: the system's files, the user's, the environment's and PIP_CONFIG_FILE. A later one wins."""
    named = os.environ.get("PIP_CONFIG_FILE")
    if named == os.devnull:
        return []
    home = Path.home()
    if sys.platform == "win32":
        name = "pip.ini"
        folders = [Path(os.environ.get("PROGRAMDATA", ""), "pip"), home / "pip"]
        folders.append(Path(os.environ.get("APPDATA", ""), "pip"))
    else:
        name = "pip.conf"
        roots = os.environ.get("XDG_CONFIG_DIRS", "/etc/xdg").split(os.pathsep)
        folders = [Path(root, "pip") for root in roots]
        folders += [Path("/etc"), Path("/Library/Application Support/pip"), home / ".pip"]
        folders.append(Path(os.environ.get("XDG_CONFIG_HOME") or home / ".config", "pip"))
        folders.append(home / "Library/Application Support/pip")
    files = [folder / name for folder in (*folders, Path(sys.prefix))]
    return [*files, Path(named)] if named else files


def copy(files: list[Path], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for file in files:
        shutil.copyfile(file, folder / file.name)
