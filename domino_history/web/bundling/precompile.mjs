// node precompile.mjs PYODIDE_FOLDER OUT.zip
// Pyodide spends most of its start compiling the standard library. This has it do that once, while the book is built.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [folder, out] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")));
const python = await loadPyodide({ indexURL: folder });
python.runPython(`
# What a table adds to Pyodide's own imports.
import datetime, difflib, encodings.cp437, html, pickle, string, sys, tomllib, uuid, zipfile
used = {getattr(module, "__file__", None) for module in sys.modules.values()}
from py_compile import PycInvalidationMode, compile

library = next(path for path in sys.path if path.endswith(".zip"))
with zipfile.ZipFile(library) as plain, zipfile.ZipFile("compiled.zip", "w", zipfile.ZIP_DEFLATED) as compiled:
    for name in plain.namelist():
        if (path := f"{library}/{name}") in used:
            code = compile(plain.extract(name, "/tmp"), dfile=path, invalidation_mode=PycInvalidationMode.UNCHECKED_HASH)
            compiled.write(code, f"{name}c")
        else:
            compiled.writestr(name, plain.read(name))
`);
writeFileSync(out, python.FS.readFile("compiled.zip"));
