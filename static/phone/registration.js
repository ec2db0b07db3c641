// Which of the two service workers this browser has.

export const LIGHT = "/worker.js";
export const INSTALLED = "/installed-worker.js";

/** @param {ServiceWorker | null | undefined} worker */
export const isInstalled = (worker) => worker?.scriptURL.endsWith(INSTALLED) ?? false;

/** @param {string} script */
export const register = (script) => navigator.serviceWorker.register(script, { type: "module" });
