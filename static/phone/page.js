// What every page but an embed does for the service worker.
import { byId, site } from "../site/site.js";

const KEEP_WARM_MS = 20_000; // browsers stop a worker that has been idle for about 30 s
export const LIGHT = "/worker.js";
export const INSTALLED = "/installed-worker.js";

/** @param {ServiceWorker | null | undefined} worker */
export const isInstalled = (worker) => worker?.scriptURL.endsWith(INSTALLED) ?? false;

/** @param {string} script */
export const register = (script) => navigator.serviceWorker.register(script, { type: "module" });

function keepWarm() {
  const worker = navigator.serviceWorker.controller;
  if (isInstalled(worker) && !document.hidden) worker?.postMessage("warm");
}

async function registerLightWorker() {
  const found = await navigator.serviceWorker.getRegistration();
  if (![found?.installing, found?.waiting, found?.active].some(isInstalled)) await register(LIGHT);
}

/** A calculator asks again, and so reloads if its release is not the newest. */
function followNewRelease() {
  document.querySelector("form#live")?.dispatchEvent(new Event("refresh"));
  keepWarm();
}

if (navigator.serviceWorker) {
  const installed = isInstalled(navigator.serviceWorker.controller);
  for (const news of installed ? ["controllerchange", "message"] : []) {
    navigator.serviceWorker.addEventListener(news, followNewRelease);
  }
  addEventListener("pageshow", keepWarm);
  document.addEventListener("visibilitychange", keepWarm);
  setInterval(keepWarm, KEEP_WARM_MS);

  // On first use, not on load: a visitor who only looks downloads nothing more.
  // The install page registers workers itself.
  if (!installed && !document.getElementById("install")) {
    addEventListener("click", () => registerLightWorker().catch(() => {}), { once: true });
    if (matchMedia("(display-mode: standalone)").matches && !site.recall("install-offered")) {
      byId("install-offer").hidden = false;
      site.keep("install-offered", true);
    }
  }
}
