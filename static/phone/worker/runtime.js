// Python and the Django app, inside this worker. calculator/phone/runtime.py is the other half.
import { FILES } from "../download.js";
import { pause } from "./network.js";

/** @import { loadPyodide, PyodideConfig } from "pyodide" */

/**
 * @typedef {import("../download.js").Bundle} Bundle
 * @typedef {object} Pyodide  its two modules: a worker can import them only at its top
 * @property {typeof loadPyodide} loadPyodide
 * @property {PyodideConfig["createPyodideModule"]} createPyodideModule
 * @typedef {Awaited<ReturnType<typeof start>>} Runtime
 */

/** @param {Bundle} bundle @param {string} name */
async function part(bundle, name) {
  const kept = await caches.match(bundle.parts[name], { cacheName: FILES });
  return kept ?? fetch(bundle.parts[name]);
}

/** @param {Bundle} bundle @param {Pyodide} pyodide */
function loadPython(bundle, { loadPyodide, createPyodideModule }) {
  // Pyodide fetches its own files, and a worker's fetches go past its cache.
  const indexURL = `${location.origin}/pyodide/`;
  const network = fetch.bind(self);
  self.fetch = (resource, options) =>
    String(resource).startsWith(indexURL)
      ? part(bundle, String(resource).slice(indexURL.length))
      : network(resource, options);
  return loadPyodide({
    createPyodideModule,
    indexURL,
    stdLibURL: `${indexURL}stdlib.zip`,
    lockFileContents: /** @type {any} */ ({ info: {}, packages: {} }), // no further packages
    env: {
      PYTHONPATH: "/app:/libraries.zip",
      DJANGO_SETTINGS_MODULE: "calculator.phone.settings",
      DJANGO_ALLOW_ASYNC_UNSAFE: "1", // Pyodide always has an event loop running
    },
  });
}

/** @param {Bundle} bundle @param {Pyodide} pyodide */
export async function start(bundle, pyodide) {
  /** @param {string} name */
  const bytes = async (name) => new Uint8Array(await (await part(bundle, name)).arrayBuffer());
  const [python, libraries, app] = await Promise.all([
    loadPython(bundle, pyodide),
    bytes("libraries.zip"),
    bytes("app.zip"),
  ]);
  python.FS.writeFile("/libraries.zip", libraries);
  await pause(0);
  python.unpackArchive(app, "zip", { extractDir: "/app" });
  python.pyimport("importlib").invalidate_caches();
  const runtime = python.pyimport("calculator.phone.runtime");
  for (const _step of runtime.start()) await pause(0);

  return {
    /** @type {(path: string, log: string) => void} */
    loadSheet: runtime.load_sheet,

    /**
     * @param {Pick<Request, "method" | "url" | "headers">} request
     * @param {string} body
     */
    respond({ method, url, headers }, body = "") {
      const sent = JSON.stringify([["accept-language", navigator.languages.join()], ...headers]);
      const answer = runtime.respond(method, url, sent, body);
      const [status, answered, content] = answer.toJs();
      answer.destroy();
      const response = new Response(content.length ? content : null, { status, headers: JSON.parse(answered) });
      const next = response.headers.get("Location");
      return next ? Response.redirect(new URL(next, url), status) : response;
    },
  };
}
