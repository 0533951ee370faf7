"""A public type's name means one thing in the whole package."""

import ast
import re
from collections import defaultdict
from pathlib import Path

import edge_tutor

PACKAGE = Path(edge_tutor.__file__).parent
CAPITALISED_WORDS = re.compile(r"[A-Z]\w*[a-z]\w*")  # as classes and aliases are named, and constants are not


def public_types(source):
    for node in ast.parse(source).body:
        match node:
            case ast.Assign(value=ast.Call(func=ast.Name("TypeVar"))):
                continue
            case ast.ClassDef(name) | ast.Assign([ast.Name(name)]) | ast.AnnAssign(ast.Name(name)):
                if CAPITALISED_WORDS.fullmatch(name):
                    yield name


def test_classes_and_aliases_are_found_and_nothing_else():
    source = "class Sheet: ...\nclass _Own: ...\nRow = list[str]\nCell: TypeAlias = str\nMOST = 3"
    assert list(public_types(source)) == ["Sheet", "Row", "Cell"]


def test_no_two_public_classes_or_type_aliases_share_a_name():
    modules = defaultdict(list)
    for path in sorted(PACKAGE.rglob("*.py")):
        for name in public_types(path.read_text(encoding="utf-8")):
            modules[name].append(str(path.relative_to(PACKAGE)))
    assert {name: paths for name, paths in modules.items() if len(paths) > 1} == {}
