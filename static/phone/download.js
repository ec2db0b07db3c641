// Fetching a release into the browser's cache. The install page and an updating worker share it.

/**
 * @typedef {object} Bundle  calculator.phone.bundle.Bundle
 * @property {string} release
 * @property {Record<string, string>} parts
 * @property {Record<string, number>} sizes
 */

// A URL's content never changes, so releases share one cache and an update skips what it has.
export const FILES = "phone-files";
export const SHEETS = "phone-sheets";
const AT_ONCE = 4;
const STALL_MS = 20_000;

/**
 * The URLs that are not cached yet, largest first.
 * @param {Bundle} bundle
 */
export async function missing({ sizes }) {
  const cached = await (await caches.open(FILES)).keys();
  const paths = new Set(cached.map((request) => new URL(request.url).pathname));
  return Object.keys(sizes)
    .filter((url) => !paths.has(url))
    .sort((one, other) => sizes[other] - sizes[one]);
}

/**
 * @param {string} url
 * @param {(fraction: number) => void} onProgress
 */
async function fetchWhole(url, onProgress) {
  const stall = new AbortController();
  let timer = setTimeout(() => stall.abort(), STALL_MS);
  const response = await fetch(url, { signal: stall.signal });
  if (!response.ok || !response.body) throw new Error(`${url}: ${response.status}`);
  const size = Number(response.headers.get("Uncompressed-Length")) || Infinity;
  const reader = response.body.getReader();
  const chunks = [];
  let received = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    clearTimeout(timer);
    timer = setTimeout(() => stall.abort(), STALL_MS);
    chunks.push(chunk.value);
    received += chunk.value.length;
    onProgress(received / size);
  }
  clearTimeout(timer);
  const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
  return new Response(new Blob(chunks), { headers });
}

/**
 * Each file is kept as soon as it is whole, so a broken download resumes.
 * @param {Bundle} bundle
 * @param {(bytesLeft: number) => void} onProgress
 */
export async function download(bundle, onProgress = () => {}) {
  const cache = await caches.open(FILES);
  const queue = await missing(bundle);
  const left = new Map(queue.map((url) => [url, bundle.sizes[url]]));

  /** @param {string} url @param {number} fraction */
  function report(url, fraction) {
    left.set(url, bundle.sizes[url] * (1 - fraction));
    onProgress([...left.values()].reduce((sum, bytes) => sum + bytes));
  }

  async function takeTurns() {
    for (let url = queue.shift(); url; url = queue.shift()) {
      await cache.put(url, await fetchWhole(url, report.bind(null, url)));
      report(url, 1);
    }
  }

  const turns = await Promise.allSettled(Array.from({ length: AT_ONCE }, takeTurns));
  for (const turn of turns) if (turn.status === "rejected") throw turn.reason;
}
