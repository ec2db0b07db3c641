// Sheets with no signal. The runtime shows the phone's copy of a sheet, plus what the outbox holds.
import { drain, items } from "../../outbox/outbox.js";
import { STALL_MS } from "./answerers.js";
import { copyOf, fetchCopy, keepSaved } from "./copies.js";
import { fromServer, LAST_RESORT_MS, within } from "./network.js";

const NEEDS_THE_SERVER = ["delete", "replace_links"];
const POSTED = new Headers({
  "Content-Type": "application/x-www-form-urlencoded",
  Outbox: "local",
});

/**
 * The path of the sheet that a URL belongs to, or "".
 * @param {URL} url
 */
export const sheetOf = (url) =>
  url.pathname.match(/^\/[^/]+\/sheet\/(watch\/)?[0-9a-f]{32}\//)?.[0] ?? "";

/** @param {import("../../outbox/outbox.js").Item} item */
const asChange = ({ id, url, fields }) => ({
  url: new URL(url, location.href).href,
  body: String(new URLSearchParams({ ...fields, id })),
});

/** @param {Response} response */
const versionOf = (response) => Number(response.headers.get("Sheet-Version"));

export class Sheets {
  #answerers;
  /** After one failure nothing waits for the server again, until it has answered. */
  #isLineDown = false;
  /** @type {Promise<unknown> | undefined} */
  #probing;
  /** What the runtime's database holds. */
  #loaded = { sheet: "", log: "", changes: /** @type {string[]} */ ([]) };

  /** @param {import("./answerers.js").Answerers} answerers */
  constructor(answerers) {
    this.#answerers = answerers;
  }

  /** @param {FetchEvent} event */
  async read(event) {
    const { request } = event;
    const sheet = sheetOf(new URL(request.url));
    const [copy, unsent] = await Promise.all([copyOf(sheet), items(sheet)]);
    const isAhead = unsent.find(({ state }) => state !== "refused")?.state === "local";
    const least = Number(request.headers.get("Least-Version") ?? Infinity);
    const isCurrent = this.#answerers.isWarm && (copy?.version ?? 0) >= least;
    const askServer = async () => {
      const response = await this.#answerers.server(fromServer(event));
      const isNewer = response.status === 404 || versionOf(response) > (copy?.version ?? 0);
      if (isNewer) event.waitUntil(fetchCopy(sheet).catch(() => {}));
      return response;
    };
    const askPhone = () => this.#onPhone(sheet, request);
    return isAhead || isCurrent ? askPhone().catch(askServer) : this.#either(askServer, askPhone);
  }

  /** @param {FetchEvent} event */
  async change({ request }) {
    const body = await request.clone().text();
    const askPhone = async () => {
      const action = new URLSearchParams(body).get("action") ?? "";
      if (NEEDS_THE_SERVER.includes(action)) throw new Error("This waits for the server.");
      return this.#onPhone(sheetOf(new URL(request.url)), request, body);
    };
    // A change must not overtake an earlier one that only this phone has.
    if (request.headers.get("Outbox") === "local") return askPhone();
    return this.#either(() => this.#send(request), askPhone);
  }

  /** Sends the outbox from here, where a slow line gets all the time that it needs. */
  sendUnsent() {
    this.#probing ??= (async () => {
      if (this.#isLineDown) {
        await within(LAST_RESORT_MS, this.#answerers.server(fetch("/healthz")));
        this.#isLineDown = false;
      }
      await drain((request) => this.#send(request));
    })()
      .catch(() => {})
      .finally(() => {
        this.#probing = undefined;
      });
    return this.#probing;
  }

  /** @param {Request} request a change from the outbox */
  async #send(request) {
    const sheet = sheetOf(new URL(request.url));
    const change = { url: request.url, body: await request.clone().text() };
    const response = await this.#answerers.server(fetch(request));
    if (sheet) {
      if (response.ok && versionOf(response)) await keepSaved(sheet, change, versionOf(response));
      fetchCopy(sheet).catch(() => {});
    }
    return response;
  }

  /**
   * The server's answer or, when the line is down or stalls, the phone's.
   * @param {() => Promise<Response>} askServer
   * @param {() => Promise<Response>} askPhone
   */
  async #either(askServer, askPhone) {
    if (this.#isLineDown) {
      this.sendUnsent();
      return askPhone().catch(() => within(LAST_RESORT_MS, askServer()));
    }
    const server = askServer();
    try {
      return await within(STALL_MS, server);
    } catch {
      this.#isLineDown = true;
      this.sendUnsent();
      return askPhone().catch(() => within(LAST_RESORT_MS, server));
    }
  }

  /**
   * @param {string} sheet
   * @param {Request} request
   * @param {string} [body] of a change
   */
  async #onPhone(sheet, request, body) {
    const [copy, outbox] = await Promise.all([copyOf(sheet), items(sheet)]);
    const fields = new URLSearchParams(body);
    const unsent = outbox.filter(
      ({ id, state }) => id !== fields.get("id") && (state === "local" || state === "question"),
    );
    const isKnown = copy || outbox.some((item) => item.fields.action === "start");
    if (!isKnown) throw new Error("This phone has never opened the sheet.");

    const runtime = await this.#answerers.runtime();
    const changes = [...(copy?.since ?? []), ...unsent.map(asChange)];
    this.#load(runtime, sheet, copy?.log ?? "", changes);
    const response = runtime.respond(request, body);
    if (body) this.#loaded.changes.push(body);
    if (body || unsent.length) response.headers.set("Answered-By", "phone");
    if (copy) response.headers.set("Server-Version", String(copy.version));
    return response;
  }

  /**
   * Makes the runtime's database hold `log` and then `changes`, repeating as little as it can.
   * @param {import("./runtime.js").Runtime} runtime
   * @param {string} sheet
   * @param {string} log
   * @param {import("./copies.js").Change[]} changes
   */
  #load(runtime, sheet, log, changes) {
    const loaded = this.#loaded;
    const hasOthers = loaded.changes.some((body, index) => body !== changes[index]?.body);
    if (loaded.sheet !== sheet || loaded.log !== log || hasOthers) {
      runtime.loadSheet(sheet, log);
      Object.assign(loaded, { sheet, log, changes: [] });
    }
    for (const { url, body } of changes.slice(loaded.changes.length)) {
      runtime.respond({ method: "POST", url, headers: POSTED }, body);
      loaded.changes.push(body);
    }
  }
}
