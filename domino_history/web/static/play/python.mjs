// Pyodide, with the project's Python ready to import.
import { PYODIDE } from "./runtime.mjs";

// Where the build could trim the modules, python.zip has them all in one file.
const UNPACK = `
import gc, marshal, os
gc.set_threshold(100_000)  # or starting would search the new modules for garbage again and again
if os.path.exists("code.zst"):
    from compression import zstd
    with open("code.zst", "rb") as code:
        files = marshal.loads(zstd.decompress(code.read()))
    for folder in set(map(os.path.dirname, files)) - {""}:
        os.makedirs(folder, exist_ok=True)
    for name, content in files.items():
        with open(name, "wb", buffering=0) as file:
            file.write(content)
`;

export async function loadPython() {
  const bundle = fetch(new URL("python.zip", import.meta.url), { cache: "no-cache" }).then((r) => r.arrayBuffer());
  const { loadPyodide } = await import(`${PYODIDE}pyodide.mjs`);
  const python = await loadPyodide({ indexURL: PYODIDE, env: { PYTHONDONTWRITEBYTECODE: "1" } });
  python.unpackArchive(await bundle, "zip");
  python.runPython(UNPACK);
  return python;
}
