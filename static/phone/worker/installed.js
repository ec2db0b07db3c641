// The worker of an installed phone: it decides whether the server or the runtime answers.
import { download, FILES } from "../download.js";
import { fromServer, LAST_RESORT_MS, noConnection, takeOver, within, worker } from "./network.js";
import { Answerers } from "./answerers.js";
import { makeSnapshot, snapshotUrl } from "./runtime.js";
import { sheetOf, Sheets } from "./sheets.js";

/** @typedef {import("../download.js").Bundle} Bundle */

// Only the server knows these.
const SERVER_ONLY = /^\/(push|healthz|readyz|phone\/|[^/]*worker\.js|[^/]+\/club\/)/;

/**
 * Other sites' embeds never use the runtime. The sheet's own frame has a `given` parameter.
 * @param {URL} url
 */
const isEmbed = (url) => url.pathname.includes("/embed/") && !url.searchParams.has("given");

/** @param {Bundle} bundle */
async function deleteOlderFiles(bundle) {
  const cache = await caches.open(FILES);
  for (const request of await cache.keys()) {
    const path = new URL(request.url).pathname;
    if (!(path in bundle.sizes) && path !== snapshotUrl(bundle)) await cache.delete(request);
  }
}

/**
 * Where a browser can, it serves static files itself, even while Python keeps this worker busy.
 * @param {ExtendableEvent & {addRoutes?: (rule: object) => Promise<void>}} event
 */
function routeStaticFiles(event) {
  return event.addRoutes?.({
    condition: { urlPattern: "/static/*" },
    source: { cacheName: FILES },
  });
}

/**
 * @param {Bundle} bundle
 * @param {import("./runtime.js").Pyodide} pyodide
 * @param {import("./network.js").Pages} pages
 */
export function run(bundle, pyodide, pages) {
  const answerers = new Answerers(bundle, pyodide);
  const sheets = new Sheets(answerers);

  /** @param {FetchEvent} event @returns {Promise<Response> | undefined} */
  function answer(event) {
    const { request } = event;
    const url = new URL(request.url);
    const isRead = request.method === "GET";
    if (url.origin !== location.origin) return;
    if (url.pathname.startsWith("/static/")) {
      return caches
        .match(url.pathname, { cacheName: FILES })
        .then((kept) => kept ?? fetch(request));
    }
    if (sheetOf(url) && isRead) return sheets.read(event);
    if (sheetOf(url) && request.headers.has("Outbox")) return sheets.change(event);
    if (isRead && !SERVER_ONLY.test(url.pathname) && !isEmbed(url)) return answerers.first(event);
    if (isRead && request.mode === "navigate") return within(LAST_RESORT_MS, fromServer(event));
  }

  /** A release takes over only once all of its files are here, and it has shown that it runs. */
  async function install() {
    await download(bundle);
    await makeSnapshot(bundle, pyodide);
    await worker.skipWaiting();
  }

  worker.addEventListener("install", (event) => {
    event.waitUntil(Promise.all([routeStaticFiles(event), install()]));
  });
  worker.addEventListener("activate", (event) => {
    event.waitUntil(Promise.all([takeOver(), deleteOlderFiles(bundle)]));
  });
  // Each open page says "warm" once it has loaded, and then now and again.
  worker.addEventListener("message", (event) => {
    event.waitUntil(Promise.allSettled([answerers.runtime(), sheets.sendUnsent()]));
  });
  worker.addEventListener("fetch", (event) => {
    const { request } = event;
    const response = answer(event);
    if (!response) return;
    const failed = () =>
      request.mode === "navigate" ? noConnection(request, pages) : Response.error();
    event.respondWith(response.catch(failed));
  });
}
