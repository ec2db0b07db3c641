// The install page: download, resume and remove.
import { items } from "../outbox/outbox.js";
import { byId } from "../site/site.js";
import { download, FILES, missing, SHEETS } from "./download.js";
import { INSTALLED, isInstalled, LIGHT, register } from "./page.js";

/** @typedef {import("./download.js").Bundle} Bundle */

/** @param {number} bytes */
const megabytes = (bytes) => `${(Math.ceil(bytes / 1e5) / 10).toFixed(1)} MB`;
/** @param {Bundle} bundle @param {string[]} urls */
const sizeOf = ({ sizes }, urls) => urls.reduce((sum, url) => sum + sizes[url], 0);

let state = "";

/** @param {string} next */
function show(next) {
  state = next;
  for (const element of document.querySelectorAll("[data-state]")) {
    const states = element.getAttribute("data-state")?.split(" ");
    element.toggleAttribute("hidden", !states?.includes(state));
  }
}

/** @returns {Promise<Bundle | null>} null while the server has none */
async function currentBundle() {
  const response = await fetch("/phone/bundle.json");
  return response.ok ? response.json() : null;
}

/**
 * Resolves once this worker has taken over.
 * @param {string} script
 */
async function activate(script) {
  const { installing, waiting } = await register(script);
  const worker = installing ?? waiting;
  while (worker && worker.state !== "activated") {
    if (worker.state === "redundant") throw new Error("The worker did not install.");
    await new Promise((next) => worker.addEventListener("statechange", next, { once: true }));
  }
}

/** @param {string} [trouble] the state to show instead of the first offer */
async function offer(trouble) {
  const bundle = await currentBundle().catch(() => undefined);
  if (bundle === null) {
    show("unavailable");
    setTimeout(offer, 3000);
    return;
  }
  const wanted = bundle ? await missing(bundle) : [];
  if (bundle) byId("size").textContent = `(${megabytes(sizeOf(bundle, wanted))})`;
  const isFresh = bundle && wanted.length === Object.keys(bundle.sizes).length;
  show(trouble ?? (isFresh ? "offered" : "stopped"));
}

async function install() {
  const progress = /** @type {HTMLProgressElement} */ (byId("progress"));
  show("downloading");
  navigator.storage?.persist?.();
  try {
    const bundle = await currentBundle();
    if (!bundle) return await offer();
    progress.max = sizeOf(bundle, Object.keys(bundle.sizes));
    await download(bundle, (bytesLeft) => {
      progress.value = progress.max - bytesLeft;
      byId("done").textContent = `${megabytes(progress.value)} / ${megabytes(progress.max)}`;
    });
    show("preparing");
    await activate(INSTALLED);
    show("installed");
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    await offer(isFull ? "full" : state === "preparing" ? "failed" : "stopped");
  }
}

/** The outbox stays: pages send it too. */
async function remove() {
  if (state !== "unsent" && (await items()).length) return show("unsent");
  await activate(LIGHT).catch(async () => {
    await (await navigator.serviceWorker.getRegistration())?.unregister();
  });
  await Promise.all([caches.delete(FILES), caches.delete(SHEETS)]);
  await offer("offered");
}

async function begin() {
  if (!isSecureContext) return show("insecure");
  if (!(navigator.serviceWorker && self.caches && self.WebAssembly)) return show("unsupported");
  const registration = await navigator.serviceWorker.getRegistration();
  if (isInstalled(registration?.active)) show("installed");
  else await offer();
}

byId("install").addEventListener("click", install);
byId("remove").addEventListener("click", remove);
byId("keep").addEventListener("click", begin);
addEventListener("online", () => state === "stopped" && install());
begin().catch(() => show("unsupported")); // storage is denied
