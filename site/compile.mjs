// Compiles each .py under a folder with the browser's own Python, which then starts much sooner.

const { loadPyodide } = await import(new URL("node_modules/pyodide/pyodide.mjs", import.meta.url).href);
const python = await loadPyodide();
python.mountNodeFS("/stage", process.argv[2]);
python.runPython(`
import pathlib, py_compile
for path in pathlib.Path("/stage").rglob("*.py"):
    py_compile.compile(
        path, path.with_suffix(".pyc"), "/".join(path.parts[3:]), doraise=True, optimize=2,
        invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
    )
    path.unlink()
`);
