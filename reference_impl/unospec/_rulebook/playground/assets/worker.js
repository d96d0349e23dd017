// Runs api.py, and so the real interpreter, away from the page.
import createPyodideModule from "./pyodide/pyodide.asm.js";
import { loadPyodide } from "./pyodide/pyodide.js";

async function start() {
  const archive = fetch(new URL("unospec.zip", import.meta.url)).then((reply) => {
    if (!reply.ok) throw new Error(`unospec.zip: ${reply.status}`);
    return reply.arrayBuffer();
  });
  const indexURL = new URL("pyodide/", import.meta.url).href;
  const [python, files] = await Promise.all([loadPyodide({ indexURL, packageBaseUrl: indexURL, createPyodideModule }), archive]);
  python.unpackArchive(files, "zip", { extractDir: "/library" });
  return python.runPython(`
import sys
sys.path.insert(0, "/library")
from unospec._rulebook.playground.api import PlaygroundApi
PlaygroundApi(".").answer
`);
}

const report = (error) => postMessage({ failure: String(error.message ?? error) });

// If its WebAssembly does not arrive whole, Pyodide only logs that, and then waits for ever.
const { instantiateStreaming } = WebAssembly;
WebAssembly.instantiateStreaming = (...values) => {
  const made = instantiateStreaming(...values);
  made.catch(report);
  return made;
};

const ready = start();
onmessage = async ({ data: [method, values] }) => {
  try {
    postMessage({ reply: (await ready)(method, JSON.stringify(values)) });
  } catch (error) {
    report(error);
  }
};
