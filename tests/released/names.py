"""Prints the public names of the solrace on this interpreter, or checks it against such a list."""

import importlib
import inspect
import json
import pkgutil
import sys
from pathlib import Path


def parameters(thing):
    try:
        return [
            [p.name, int(p.kind), p.default is not p.empty]
            for p in inspect.signature(thing).parameters.values()
        ]
    except (TypeError, ValueError):
        return None


def offered():
    import solrace

    names = {}
    for found in pkgutil.walk_packages(solrace.__path__, "solrace."):
        if "._" in found.name:
            continue
        module = importlib.import_module(found.name)
        for name, thing in vars(module).items():
            ours = getattr(thing, "__module__", None) == found.name or name in getattr(module, "__all__", ())
            if name[0] == "_" or not ours:
                continue
            names[f"{found.name}:{name}"] = parameters(thing)
            if inspect.isclass(thing):
                names |= {
                    f"{found.name}:{name}.{m}": parameters(f)
                    for m, f in vars(thing).items()
                    if m[0] != "_" and inspect.isfunction(f)
                }
    return names


def still_takes(old, new):
    variadic = (2, 4)
    positional = [[p[0] for p in ps if p[1] < 2] for ps in (old, new)]
    now = {name: default for name, kind, default in new if kind not in variadic}
    return (
        positional[1][: len(positional[0])] == positional[0]
        and all(name in now and now[name] >= default for name, kind, default in old if kind not in variadic)
        and all(default or name in [p[0] for p in old] for name, default in now.items())
    )


def broken(released):
    for path, old in released.items():
        module, _, attributes = path.partition(":")
        try:
            thing = importlib.import_module(module)
            for attribute in attributes.split("."):
                thing = getattr(thing, attribute)
        except (ImportError, AttributeError):
            yield f"{path} is gone"
            continue
        if old is not None and not still_takes(old, parameters(thing) or []):
            yield f"{path} takes other arguments"


if __name__ == "__main__":
    if len(sys.argv) == 1:
        sys.exit(print(json.dumps(offered())))
    with Path(sys.argv[1]).open() as f:
        released = json.load(f)
    faults = list(broken(released))
    print(*faults, f"{len(faults)} of {len(released)} released names broken", sep="\n")
    sys.exit(bool(faults))
