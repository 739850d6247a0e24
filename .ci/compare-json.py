"""Checks that each NAME.new in a folder says all that its NAME.old does. It may have more fields.

If NAME ends in -fields, the fields have to be there, but their values may differ.
"""

import json
import pathlib
import sys


def differences(old, new, path, compare_values):
    """Yields a line for each value of old that new lacks or has changed."""
    if isinstance(old, dict) and isinstance(new, dict):
        for field, value in old.items():
            if field not in new:
                yield f"{path}.{field} is gone"
            else:
                yield from differences(value, new[field], f"{path}.{field}", compare_values)
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, (old_item, new_item) in enumerate(zip(old, new)):
            yield from differences(old_item, new_item, f"{path}[{index}]", compare_values)
    elif compare_values and old != new:
        yield f"{path} was {old!r}, and is {new!r}"


def values(file):
    """Returns the JSON values that follow each other in a file."""
    text, found = file.read_text().strip(), []
    while text:
        value, end = json.JSONDecoder().raw_decode(text)
        found.append(value)
        text = text[end:].lstrip()
    return found


problems = []
for old_file in sorted(pathlib.Path(sys.argv[1]).glob("*.old")):
    name, new_file = old_file.stem, old_file.with_suffix(".new")
    problems += differences(values(old_file), values(new_file), name, not name.endswith("-fields"))
sys.exit("\n".join(problems) or None)
