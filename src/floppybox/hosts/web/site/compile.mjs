// Runs compile.py inside Pyodide, started as the page starts it: node compile.mjs RUNTIME SCRATCH

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [runtime, scratch] = process.argv.slice(2);
try {
  /** @type {typeof import("pyodide")} */
  const { loadPyodide } = await import(pathToFileURL(join(runtime, "pyodide.mjs")).href);
  const python = await loadPyodide({
    indexURL: runtime,
    stdLibURL: join(scratch, "python_stdlib.zip"),
    env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" },
    fsInit: async (files) => {
      files.mkdir("/packs");
      files.writeFile("/packs/start.pack", readFileSync(join(scratch, "start.pack")));
    },
  });
  python.runPython(readFileSync(new URL("compile.py", import.meta.url), "utf8"));
  python.runPython('compile_all("/compiled")');
  writeFileSync(join(scratch, "compiled"), python.FS.readFile("/compiled"));
} catch (error) {
  console.error(String(error));
  process.exitCode = 1;
}
