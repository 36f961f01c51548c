// Runs compile.py inside Pyodide: node compile.mjs RUNTIME SOURCE.zip COMPILED.zip

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [runtime, source, compiled] = process.argv.slice(2);
try {
  /** @type {typeof import("pyodide")} */
  const { loadPyodide } = await import(pathToFileURL(join(runtime, "pyodide.mjs")).href);
  const python = await loadPyodide({ indexURL: runtime, env: { PYTHONHASHSEED: "0" } });
  python.FS.writeFile("/source.zip", readFileSync(source));
  python.runPython(readFileSync(new URL("compile.py", import.meta.url), "utf8"));
  python.runPython('compile_all("/source.zip", "/compiled.zip")');
  writeFileSync(compiled, python.FS.readFile("/compiled.zip"));
} catch (error) {
  console.error(String(error));
  process.exitCode = 1;
}
