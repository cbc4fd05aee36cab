// Pyodide, with the project's Python ready to import.
import { PYODIDE } from "./runtime.mjs";

// Where the build could trim the modules, python.zip has them all in one file.
const UNPACK = `
import io, os, zipfile
if os.path.exists("code.zip.zst"):
    from compression import zstd
    with zstd.open("code.zip.zst") as code:
        zipfile.ZipFile(io.BytesIO(code.read())).extractall()
`;

export async function loadPython() {
  const bundle = fetch(new URL("python.zip", import.meta.url), { cache: "no-cache" }).then((r) => r.arrayBuffer());
  const { loadPyodide } = await import(`${PYODIDE}pyodide.mjs`);
  const python = await loadPyodide({ indexURL: PYODIDE, env: { PYTHONDONTWRITEBYTECODE: "1" } });
  python.unpackArchive(await bundle, "zip");
  python.runPython(UNPACK);
  return python;
}
