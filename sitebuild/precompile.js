/** Runs precompile.py under Pyodide, since only that Python can write bytecode for itself. */
import { readFile } from "node:fs/promises";
import { loadPyodide } from "pyodide";

// A traceback keeps its lines. Its columns would be a quarter of the bytecode.
const env = { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1", PYTHONNODEBUGRANGES: "1" };
const pyodide = await loadPyodide({ env });
pyodide.mountNodeFS("/scratch", process.argv[2]);
pyodide.runPython(await readFile(new URL("precompile.py", import.meta.url), "utf-8"));
