"""Compiles the modules in /tmp/sources.zip, and notes what each one imports.

This runs in Pyodide, started by run.cjs. Its result is read by spider_web/bytecode.py.
"""

import sys

LOADED_AT_START = sorted(sys.modules)

import ast  # noqa: E402
import encodings.aliases  # noqa: E402
import importlib.util  # noqa: E402
import json  # noqa: E402
import marshal  # noqa: E402
import warnings  # noqa: E402
import zipfile  # noqa: E402

# Flags 1: the bytecode is not to be checked against a source file.
HEADER = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
# Pyodide reads its own docstrings as it starts; a dataclass without one is slow to define.
KEEP_DOCSTRINGS = ("_pyodide/", "spider/")
NEVER_TRUE = ("TYPE_CHECKING", "typing.TYPE_CHECKING", "__name__ == '__main__'")
TAKE_A_CODEC = ("encode", "decode", "open", "read_text", "write_text")


class Imports(ast.NodeVisitor):
    """Sorts a module's imports: `certain` run whenever it loads, `late` only within functions."""

    def __init__(self, package: str) -> None:
        self.package = package
        self.found: dict[str, set[str]] = {"certain": set(), "likely": set(), "late": set()}
        self.kind = "certain"

    def visit_Import(self, node: ast.Import) -> None:
        self.found[self.kind].update(alias.name for alias in node.names)

    def visit_ImportFrom(self, node: ast.ImportFrom) -> None:
        module = importlib.util.resolve_name("." * node.level + (node.module or ""), self.package)
        self.found[self.kind].add(module)
        # Each name may be a submodule.
        kind = "late" if self.kind == "late" else "likely"
        self.found[kind].update(f"{module}.{alias.name}" for alias in node.names)

    def visit_Call(self, node: ast.Call) -> None:
        name = getattr(node.func, "attr", None) or getattr(node.func, "id", None)
        for argument in [*node.args, *(keyword.value for keyword in node.keywords)]:
            if isinstance(argument, ast.Constant) and isinstance(argument.value, str):
                if name in ("import_module", "__import__"):
                    self.found["late"].add(argument.value)
                elif name in TAKE_A_CODEC:
                    codec = encodings.normalize_encoding(argument.value.lower())
                    codec = encodings.aliases.aliases.get(codec, codec)
                    self.found["late"].add(f"encodings.{codec}")
        self.generic_visit(node)

    def visit_If(self, node: ast.If) -> None:
        never = ast.unparse(node.test) in NEVER_TRUE
        self.within("likely", node.orelse if never else [*node.body, *node.orelse])

    def visit_Try(self, node: ast.Try) -> None:
        self.within("likely", [*node.body, *node.handlers, *node.orelse, *node.finalbody])

    def visit_With(self, node: ast.With) -> None:
        self.within("likely", [*node.items, *node.body])

    def visit_FunctionDef(self, node: ast.FunctionDef | ast.AsyncFunctionDef) -> None:
        self.within("late", [*node.body])

    def visit_AsyncFunctionDef(self, node: ast.AsyncFunctionDef) -> None:
        self.visit_FunctionDef(node)

    def within(self, kind: str, nodes: list[ast.stmt] | list[ast.AST]) -> None:
        outer = self.kind
        self.kind = "late" if outer == "late" else kind
        for node in nodes:
            self.visit(node)
        self.kind = outer


def main() -> None:
    warnings.simplefilter("ignore")
    imports = {}
    with (
        zipfile.ZipFile("/tmp/sources.zip") as sources,
        zipfile.ZipFile("/tmp/result.zip", "w") as result,
    ):
        for path in sorted(name for name in sources.namelist() if name.endswith(".py")):
            optimize = 0 if path.startswith(KEEP_DOCSTRINGS) else 2
            try:
                tree = ast.parse(sources.read(path), path)
                code = compile(tree, path, "exec", dont_inherit=True, optimize=optimize)
            except SyntaxError as error:
                raise SyntaxError(f"{path}, line {error.lineno}: {error.msg}") from None
            result.writestr(f"{path}c", HEADER + marshal.dumps(code))
            finder = Imports(path.rpartition("/")[0].replace("/", "."))
            finder.visit(tree)
            imports[f"{path}c"] = {kind: sorted(names) for kind, names in finder.found.items()}
        built_in = sorted({*sys.builtin_module_names, *LOADED_AT_START})
        notes = {"imports": imports, "loaded_at_start": LOADED_AT_START, "built_in": built_in}
        result.writestr("notes.json", json.dumps(notes))


if __name__ == "__main__":
    main()
