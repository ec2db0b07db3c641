// Python and the Django app, inside this worker. calculator/phone/runtime.py is the other half.
//
// Importing Django takes seconds on a phone. So it is done once, when a release is installed, and
// each start loads a snapshot of that memory. Snapshots are a private feature of Pyodide, which is
// why package.json pins its version.
import { FILES } from "../download.js";

/**
 * @typedef {import("../download.js").Bundle} Bundle
 * @typedef {import("pyodide").PyodideConfig} Config
 * @typedef {object} Pyodide  its two modules: a worker can import them only at its top
 * @property {typeof import("pyodide").loadPyodide} loadPyodide
 * @property {NonNullable<Config["createPyodideModule"]>} createPyodideModule
 * @typedef {Awaited<ReturnType<typeof start>>} Runtime
 */

/** @param {Bundle} bundle */
export const snapshotUrl = (bundle) => `/phone/snapshot-${bundle.release}`;

/** @param {string} url */
async function cached(url) {
  const response = await caches.match(url, { cacheName: FILES });
  if (!response) throw new Error(`${url} is not on this phone.`);
  return response;
}

/** @param {string} url */
const bytesOf = async (url) => new Uint8Array(await (await cached(url)).arrayBuffer());

/** @param {Bundle} bundle @param {Pyodide} pyodide @param {object} options */
async function loadPython({ parts }, { loadPyodide, createPyodideModule }, options) {
  // Pyodide fetches its own files, and a worker's fetches go past its cache.
  const indexURL = `${location.origin}/pyodide/`;
  const network = fetch.bind(self);
  self.fetch = (resource, init) =>
    String(resource).startsWith(indexURL)
      ? cached(parts[String(resource).slice(indexURL.length)])
      : network(resource, init);

  const env = {
    PYTHONPATH: "/app:/libraries.zip",
    DJANGO_SETTINGS_MODULE: "calculator.phone.settings",
    DJANGO_ALLOW_ASYNC_UNSAFE: "1", // Pyodide always has an event loop running
  };
  const stdLibURL = `${indexURL}stdlib.zip`;
  const [python, libraries, app] = await Promise.all([
    loadPyodide({ createPyodideModule, indexURL, stdLibURL, env, ...options }),
    bytesOf(parts["libraries.zip"]),
    bytesOf(parts["app.zip"]),
  ]);
  // Files are no part of a snapshot.
  python.FS.writeFile("/libraries.zip", libraries);
  python.unpackArchive(app, "zip", { extractDir: "/app" });
  python.runPython("import importlib; importlib.invalidate_caches()");
  return python;
}

/** @param {Bundle} bundle @param {Pyodide} pyodide */
export async function makeSnapshot(bundle, pyodide) {
  const python = await loadPython(bundle, pyodide, { _makeSnapshot: true });
  python.runPython("from calculator.phone import runtime; runtime.prepare()");
  const memory = /** @type {Uint8Array<ArrayBuffer>} */ (python.makeMemorySnapshot());
  await (await caches.open(FILES)).put(snapshotUrl(bundle), new Response(memory));
}

/** @param {Bundle} bundle @param {Pyodide} pyodide */
export async function start(bundle, pyodide) {
  const snapshot = bytesOf(snapshotUrl(bundle));
  const python = await loadPython(bundle, pyodide, {
    _loadSnapshot: snapshot,
    /** @type {Pyodide["createPyodideModule"]} */
    async createPyodideModule(settings) {
      const module = await pyodide.createPyodideModule(settings);
      // Pyodide copies the snapshot in without making room for it.
      Reflect.get(module, "growMemory")((await snapshot).length);
      return module;
    },
  });
  const runtime = python.pyimport("calculator.phone.runtime");
  runtime.resume();

  return {
    /** @type {(path: string, log: string) => void} */
    loadSheet: python.pyimport("calculator.phone.copies").load,

    /**
     * @param {Pick<Request, "method" | "url" | "headers">} request
     * @param {string} body
     */
    respond({ method, url, headers }, body = "") {
      const sent = JSON.stringify([["accept-language", navigator.languages.join()], ...headers]);
      const began = performance.now();
      const answer = runtime.respond(method, url, sent, body);
      const [status, answered, content] = answer.toJs();
      answer.destroy();
      const response = new Response(content, { status, headers: JSON.parse(answered) });
      response.headers.set("Server-Timing", `python;dur=${performance.now() - began}`);
      const next = response.headers.get("Location");
      return next ? Response.redirect(new URL(next, url), status) : response;
    },
  };
}
