// The worker for those who have not installed: it only says when there is no connection.
import { fromServer, LAST_RESORT_MS, noConnection, takeOver, within, worker } from "./network.js";

/** @param {import("./network.js").Pages} pages */
export function run(pages) {
  worker.addEventListener("install", () => worker.skipWaiting());
  worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
  worker.addEventListener("fetch", (event) => {
    const { request } = event;
    if (request.mode !== "navigate" || request.method !== "GET") return;
    const page = within(LAST_RESORT_MS, fromServer(event));
    event.respondWith(page.catch(() => noConnection(request, pages)));
  });
}
