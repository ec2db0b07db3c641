// The two that can answer a request: the server, and the runtime on this phone.
import { fromServer, LAST_RESORT_MS, within, worker } from "./network.js";
import { start } from "./runtime.js";

// Starting Python holds up this worker for a moment, so a page that is about to arrive goes first.
const HEAD_START_MS = 1000;
export const STALL_MS = 2000;

export class Answerers {
  /** @type {Promise<import("./runtime.js").Runtime> | undefined} */
  #starting;
  #isStarted = false;
  #isOutdated = false;
  #bundle;
  #pyodide;

  /** @param {import("../download.js").Bundle} bundle @param {import("./runtime.js").Pyodide} pyodide */
  constructor(bundle, pyodide) {
    this.#bundle = bundle;
    this.#pyodide = pyodide;
  }

  /** Whether the runtime may answer without asking the server. */
  get isWarm() {
    return this.#isStarted && !this.#isOutdated;
  }

  runtime() {
    this.#starting ??= start(this.#bundle, this.#pyodide).then((runtime) => {
      this.#isStarted = true;
      return runtime;
    });
    return this.#starting;
  }

  /**
   * The server's answer. A proxy's word that the server is down is no answer.
   * @param {Promise<Response>} sent
   */
  async server(sent) {
    const response = await sent;
    if (response.status >= 502 && response.status <= 504) throw new Error("The server is down.");
    const release = response.headers.get("Release");
    // The server may have mended a scorer, so it answers until the update is here.
    if (release) this.#isOutdated = release !== this.#bundle.release;
    if (this.#isOutdated && !worker.registration.installing) {
      worker.registration.update().catch(() => {});
    }
    return response;
  }

  /**
   * The runtime's answer. What it cannot find or do is left to the server.
   * @param {Pick<Request, "method" | "url" | "headers">} request
   * @param {string} [body]
   */
  async phone(request, body) {
    const response = (await this.runtime()).respond(request, body);
    if (response.status === 404 || response.status >= 500) throw new Error("Not on this phone.");
    return response;
  }

  /**
   * Has a page that the runtime has just rendered ask again, if the server has a newer release.
   * @param {Promise<Response>} asked
   * @param {string} pageId
   */
  async #warnIfOutdated(asked, pageId) {
    await within(LAST_RESORT_MS, asked).catch(() => {});
    if (this.#isOutdated) (await worker.clients.get(pageId))?.postMessage("outdated");
  }

  /**
   * For a request that both would answer alike.
   * @param {FetchEvent} event
   */
  async first(event) {
    const askServer = () => this.server(fromServer(event));
    if (this.isWarm) {
      // A page's request has left already, and its answer tells of a new release.
      const asked = event.request.mode === "navigate" ? askServer() : undefined;
      if (asked) event.waitUntil(this.#warnIfOutdated(asked, event.resultingClientId));
      return this.phone(event.request).catch(() => within(LAST_RESORT_MS, asked ?? askServer()));
    }
    const server = askServer();
    const patience = this.#isOutdated ? STALL_MS : this.#starting ? 0 : HEAD_START_MS;
    const phone = within(patience, server).catch(() => this.phone(event.request));
    return Promise.any([within(LAST_RESORT_MS, server), phone]);
  }
}
