// What both workers do with the network.

/** @typedef {Record<string, string>} Pages  the "No connection" page, by language */

export const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// With nothing else to show, a slow line gets this long to answer.
export const LAST_RESORT_MS = 8000;

/** @param {number} milliseconds @returns {Promise<void>} */
export const pause = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));

/**
 * Rejects if `answer` has not come in time: a line that stalls counts as no line.
 * @param {number} milliseconds
 * @param {Promise<Response>} answer
 */
export function within(milliseconds, answer) {
  const late = pause(milliseconds).then(() => Promise.reject(new Error("No answer in time.")));
  return Promise.race([answer, late]);
}

/**
 * A page's request starts while the worker is still waking, so the worker delays nothing.
 * @param {FetchEvent} event
 * @returns {Promise<Response>}
 */
export async function fromServer(event) {
  return (await event.preloadResponse) ?? fetch(event.request);
}

/** @param {Request} request @param {Pages} pages */
export function noConnection(request, pages) {
  const named = new URL(request.url).pathname.split("/")[1];
  const page = Object.hasOwn(pages, named) ? pages[named] : pages[browserLanguage()];
  return new Response(page, { status: 503, headers: { "Content-Type": "text/html" } });
}

function browserLanguage() {
  const tag = navigator.language.toLowerCase();
  if (!/^(zh|yue)/.test(tag)) return "en";
  return /hant|tw|hk|mo|yue/.test(tag) && !tag.includes("hans") ? "zh-hant" : "zh-hans";
}

export async function takeOver() {
  await worker.registration.navigationPreload?.enable();
  await worker.clients.claim();
}
