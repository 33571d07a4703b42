"""Prunes the standard library to what the game and pygame can import.

Every import statement is followed, including those inside functions and on error paths, and so
is every codec named in a call. The two lists below hold what reading the code cannot tell.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from spider_web.archives import Files
from spider_web.bytecode import Compiled, Module
from spider_web.errors import BuildError

# Imported by the interpreter's C code, or by a name that is worked out at run time.
_UNSEEN = """
    _pylong _strptime _sysconfigdata__emscripten_wasm32-emscripten copyreg linecache traceback
    warnings encodings.ascii encodings.cp1252 encodings.cp437 encodings.latin_1
    encodings.raw_unicode_escape encodings.unicode_escape encodings.utf_8 encodings.utf_8_sig
    encodings.utf_16 encodings.utf_16_be encodings.utf_16_le encodings.utf_32 encodings.utf_32_be
    encodings.utf_32_le
""".split()  # noqa: SIM905

# Libraries reach these only from functions that a game has no use for: command lines, debuggers,
# self-tests, networking and installers. One still ships if a module needs it in order to load,
# or if the game itself imports it anywhere.
_NOT_FOR_LATE_IMPORTS = frozenset(
    """
    _aix_support _osx_support _pyrepl argparse code ctypes doctest email ftplib getopt gzip http
    importlib.metadata multiprocessing optparse pdb pydoc rlcompleter statistics tarfile tracemalloc
    unittest urllib.request webbrowser xml concurrent.futures.process pyodide.console pyodide.http
    """.split()  # noqa: SIM905
)

# Pyodide makes these as it starts.
_JAVASCRIPT_MODULES = ("js", "pyodide_js")


def pruned(library: Compiled, game: Mapping[str, Module], pygame: Mapping[str, Module]) -> Files:
    wanted = [*library.loaded_at_start, *_UNSEEN]
    for module in game.values():
        wanted += [*module.certain, *module.likely, *module.late]
    for module in pygame.values():
        wanted += _imports(module)
    kept: dict[str, Module] = {}
    while wanted:
        for name in _with_parents(wanted.pop()):
            if name in library.modules and name not in kept:
                kept[name] = library.modules[name]
                wanted += _imports(kept[name])
    return {module.path: module.bytecode for module in kept.values()}


def check_imports(library: Compiled, game: Mapping[str, Module]) -> None:
    """Refuses a game that would stop in the browser with ModuleNotFoundError."""
    known = {*library.modules, *library.built_in, *game}
    known.update(parent for name in game for parent in _with_parents(name))
    for module in game.values():
        for name in module.certain:
            if name not in known and name.partition(".")[0] not in ("pygame", *_JAVASCRIPT_MODULES):
                source = module.path.removesuffix("c")
                raise BuildError(f"{source} imports {name}, which the browser does not have")


def _imports(module: Module) -> list[str]:
    late = [name for name in module.late if _NOT_FOR_LATE_IMPORTS.isdisjoint(_with_parents(name))]
    return [*module.certain, *module.likely, *late]


def _with_parents(name: str) -> Iterator[str]:
    while name:
        yield name
        name = name.rpartition(".")[0]
