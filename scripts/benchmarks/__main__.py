import argparse
import json

from scripts.benchmarks import (
    frames,
    idling,
    launch,
    loading,
    phones,
    practice,
    printing,
    rules,
    search,
    soak,
)

BENCHMARKS = {
    "rules": rules.against_chess,
    "search": search.against_the_release,
    "frames": frames.busiest_scene,
    "thinking": frames.while_a_bot_thinks,
    "launch": launch.first_frame,
    "phones": phones.with_phones,
    "idle": idling.cpu_at_rest,
    "jobs": rules.two_jobs,
    "soak": soak.two_hundred_rounds,
    "continue": loading.long_round,
    "practice": practice.many_gems,
    "print": printing.war,
    "print-memory": printing.many_shroomiez,
}


def line(figure):
    target = f"at most {figure.most:g}" if figure.most else f"at least {figure.least:g}"
    if figure.most and figure.least:
        target = f"{figure.least:g} to {figure.most:g}"
    verdict = (
        f"{target}: {'met' if figure.met else 'MISSED'}" if figure.most or figure.least else ""
    )
    pair = f"{figure.measured:,.5g} / {figure.against:,.5g} {figure.unit}"
    return f"{figure.name:<46}{figure.ratio:6.3f}x  {pair:<32}{verdict}"


def main():
    parser = argparse.ArgumentParser(prog="scripts/bench", description="Measures speed, as ratios.")
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(BENCHMARKS))
    parser.add_argument("--json", action="store_true", help="print one JSON list")
    arguments, figures = parser.parse_args(), []
    for name in set(arguments.names) - set(BENCHMARKS):
        parser.error(f"there is no benchmark {name!r}; they are {', '.join(BENCHMARKS)}")
    for name in arguments.names or BENCHMARKS:
        for figure in BENCHMARKS[name]():
            figures.append(figure._asdict() | {"ratio": figure.ratio, "met": figure.met})
            if not arguments.json:
                print(line(figure), flush=True)
    if arguments.json:
        print(json.dumps(figures))


if __name__ == "__main__":
    main()
