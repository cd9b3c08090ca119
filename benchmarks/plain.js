// The plain way to run the package in a worker: all of its source in one zip, on stock Pyodide.

import { loadPyodide } from "./pyodide.mjs";

const door = (async () => {
  const [python, reply] = await Promise.all([loadPyodide(), fetch("packages.zip")]);
  python.unpackArchive(await reply.arrayBuffer(), "zip");
  return python.pyimport("gridwright.browser");
})();

onmessage = async ({ data: text }) => {
  const lines = (await door).replies("make", JSON.stringify({ text }), () => false);
  postMessage(JSON.parse([...lines].at(-1)).reply.puzzle.grid);
};
