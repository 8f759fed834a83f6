"""Gathers the licence of everything in the bundle. A missing one stops the build."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
from importlib import metadata
from pathlib import Path

from resources import lettering
from resources.plurals import RULES_FILE
from scripts.packaging import contents

VENDORED = Path(__file__).parent / "vendored"  # for code inside a wheel that omits its licence
_NOTICE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
_SHORTEST_LICENCE = 400  # anything shorter only names one


def _joined(files: list[Path]) -> str:
    return "\n\n".join(
        f"===== {file.parent.name}/{file.name}\n\n{file.read_text('utf-8', 'replace')}"
        for file in files
        if file.is_file()
    )


def _components(bill: Path) -> str:
    """Those compiled into a wheel, from its CycloneDX bill of materials."""
    lines = []
    for part in json.loads(bill.read_bytes()).get("components", []):
        terms = (
            entry.get("expression") or entry["license"].get("id") or entry["license"]["name"]
            for entry in part.get("licenses", [])
        )
        lines.append(f"{part['name']} {part.get('version', '')}: {', '.join(terms)}")
    return "\n".join(lines)


def of_distribution(distribution: metadata.Distribution) -> str:
    files = [file for file in distribution.files if file.parts[0].endswith(".dist-info")]
    text = _joined([Path(file.locate()) for file in files if _NOTICE.search(str(file))])
    text = text or distribution.metadata.get("License", "")
    if len(text) < _SHORTEST_LICENCE:
        return ""
    bills = [_components(Path(file.locate())) for file in files if file.match("sboms/*.json")]
    listed = [f"===== Compiled in\n\n{bill}" for bill in bills if bill]
    vendored = _joined(sorted(VENDORED.glob(f"{distribution.name}/*")))
    return "\n\n".join(filter(None, [text, vendored, *listed]))


def of_python() -> str:
    base, standard = Path(sys.base_prefix), Path(sysconfig.get_path("stdlib"))
    # On Windows the second covers Python's libraries too. On macOS the manual's page does.
    manual = sorted(base.glob("Resources/*/Documentation/license.html"))
    return _joined([standard / "LICENSE.txt", base / "LICENSE.txt", *manual])


def of_system_library(library: Path) -> str:
    if not shutil.which("dpkg-query"):
        return ""
    # dpkg may know it under /lib or under /usr/lib.
    pattern = "*/" + "/".join(library.resolve().parts[-2:])
    owner = subprocess.run(["dpkg-query", "--search", pattern], capture_output=True, text=True)
    text = _joined([Path("/usr/share/doc", owner.stdout.partition(":")[0], "copyright")])
    cited = sorted(set(re.findall(r"/usr/share/common-licenses/[\w.-]*\w", text)))
    return "\n\n".join(filter(None, [text, _joined([Path(name) for name in cited])]))


def _system_libraries(binaries: list[Path]) -> list[Path]:
    """Those that came neither in a wheel nor with Python."""
    homes = [Path(sysconfig.get_path(name)) for name in ("purelib", "platlib", "stdlib")]
    if sys.platform != "linux":
        homes.append(Path(sys.base_prefix))
    return [
        binary
        for binary in binaries
        if not any(binary.resolve().is_relative_to(home.resolve()) for home in homes)
        and not binary.name.startswith("libpython")
    ]


def write_licences(folder: Path, binaries: list[Path]) -> None:
    texts = {f"Python-{sys.version.split()[0]}": of_python()}
    # PyInstaller's own code is in the executable.
    for distribution in [*contents.distributions(), metadata.distribution("pyinstaller")]:
        texts[f"{distribution.name}-{distribution.version}"] = of_distribution(distribution)
    for library in _system_libraries(binaries):
        texts[library.name] = of_system_library(library)
    for face in lettering.FACES:
        family = Path(face).stem.removesuffix("-Bold")
        texts[f"font-{family}"] = _joined([lettering.FOLDER / f"{family}-LICENSE.txt"])
    texts["CLDR-plural-rules"] = _joined([RULES_FILE.with_name("plurals-LICENSE.txt")])
    if missing := [name for name, text in texts.items() if not text]:
        raise SystemExit(f"No licence was found for {', '.join(missing)}. See docs/releasing.md.")
    folder.mkdir()
    for name, text in texts.items():
        (folder / f"{name}.txt").write_text(text, "utf-8")
