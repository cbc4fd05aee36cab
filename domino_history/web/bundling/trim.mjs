// node trim.mjs PYODIDE_FOLDER OUT.zip, in a folder with sources.zip and python_stdlib.zip
// Runs trim.py in Pyodide, which alone has the standard library and the compiler that the browser will have.
import { readFileSync, writeFileSync } from "node:fs";
import { setPriority } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

try {
  setPriority(15); // it is to have only the time that the rest of the build leaves
} catch {} // it is lower already

const [folder, out] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")));
const env = { PYTHONDONTWRITEBYTECODE: "1", PYTHONNODEBUGRANGES: "1" };
const python = await loadPyodide({ indexURL: folder, stdLibURL: resolve("python_stdlib.zip"), env });
python.unpackArchive(new Uint8Array(readFileSync("sources.zip")), "zip");
python.runPython(readFileSync(new URL("trim.py", import.meta.url), "utf8"));
writeFileSync(out, python.FS.readFile("trimmed.zip"));
