// Long polling for changes to topics. The server's half is mahjong_site/watchers.py.

const ANSWER_MS = 10_000;
const HOLD_MS = 25_000; // how long the server may keep a request that waits
const PAUSE_MS = 2_000;
// On HTTP/1.1 a browser opens six connections to a host, shared by all its pages.
const MOST_HOLDING_PAGES = 3;

/** @typedef {Record<string, number | null>} News The topics that changed; null for one that is gone. */

/**
 * @typedef {object} Watching
 * @property {() => Record<string, number>} topics The version that the page shows of each topic.
 * @property {(changed: string[]) => unknown} onChange Awaited, and called again while the page is behind.
 * @property {(topic: string) => void} [onGone] Its link was replaced, or it was deleted.
 * @property {(online: boolean) => void} [onConnection]
 */

/**
 * @param {Record<string, number>} versions
 * @param {boolean} wait
 * @param {AbortSignal} signal
 * @returns {Promise<News>}
 */
async function fetchNews(versions, wait, signal) {
  const query = Object.entries(versions).map(([topic, version]) => `${topic}=${version}`);
  if (wait) query.push("wait=1");
  const request = new AbortController();
  const abort = () => request.abort();
  const timer = setTimeout(abort, ANSWER_MS + (wait ? HOLD_MS : 0));
  signal.addEventListener("abort", abort);
  try {
    const response = await fetch(`/push?${query.join("&")}`, { signal: request.signal });
    if (!response.ok) throw new Error(`Status ${response.status}`);
    return response.status === 204 ? {} : await response.json();
  } finally {
    clearTimeout(timer);
    signal.removeEventListener("abort", abort);
  }
}

/**
 * Tracks the pages of this browser that began to watch after this one. The newest keep their connections.
 * @param {() => void} onOutnumbered
 */
function otherPages(onOutnumbered) {
  const id = Math.random();
  const newer = new Set();
  const channel = "BroadcastChannel" in window ? new BroadcastChannel("push") : null;
  let since = 0;
  channel?.addEventListener("message", ({ data }) => {
    if (data.since > since) {
      newer.add(data.id);
      if (newer.size === MOST_HOLDING_PAGES) onOutnumbered();
    } else {
      newer.delete(data.id);
    }
  });
  return {
    mayHold: () => newer.size < MOST_HOLDING_PAGES,
    /** @param {boolean} isWatching */
    announce(isWatching) {
      since = isWatching ? Date.now() + id : 0;
      newer.clear();
      channel?.postMessage({ id, since });
    },
  };
}

/**
 * Watches while the page is visible. Call `restart` when the set of topics changes.
 * @param {Watching} watching
 */
export function watch({ topics, onChange, onGone, onConnection }) {
  const gone = new Set();
  const pages = otherPages(rerun);
  let running = new AbortController();
  let isStopped = false;
  /** @type {boolean | undefined} */
  let wasOnline;

  /** @param {boolean} online */
  function report(online) {
    if (online === wasOnline) return;
    wasOnline = online;
    onConnection?.(online);
  }

  /** @param {News} news */
  async function deliver(news) {
    const behind = () =>
      Object.keys(news).filter((topic) => (news[topic] ?? 0) > (topics()[topic] ?? Infinity));
    for (const topic of Object.keys(news).filter((each) => news[each] === null)) {
      gone.add(topic);
      onGone?.(topic);
    }
    if (behind().length) await onChange(behind());
    return behind().length === 0;
  }

  /** @param {AbortSignal} signal */
  async function run(signal) {
    let isConnected = false; // until it is, a request does not wait, so the page learns quickly
    while (!signal.aborted) {
      const open = Object.entries(topics()).filter(([topic]) => !gone.has(topic));
      if (!open.length) return;
      /** @type {boolean} */
      const wait = isConnected && pages.mayHold();
      const began = Date.now();
      /** @type {News | null} */
      const news = await fetchNews(Object.fromEntries(open), wait, signal).catch(() => null);
      if (signal.aborted) return;
      const isFirstAnswer = !isConnected;
      isConnected = news !== null;
      // A proxy may cut a held request. Only the next request tells whether the line is down.
      if (news || !wait) report(isConnected);
      const isCurrent = news !== null && (await deliver(news).catch(() => false));
      if (isCurrent && (isFirstAnswer || Object.keys(news).length)) continue;
      await new Promise((resolve) => setTimeout(resolve, began + PAUSE_MS - Date.now()));
    }
  }

  function rerun() {
    running.abort();
    running = new AbortController();
    if (!isStopped && !document.hidden) run(running.signal);
  }

  function restart() {
    pages.announce(!isStopped && !document.hidden);
    rerun();
  }

  // A computer can sleep and wake with no event at all, but its clock jumps.
  let lastBeat = Date.now();
  const heartbeat = setInterval(() => {
    if (!document.hidden && Date.now() - lastBeat > ANSWER_MS) restart();
    lastBeat = Date.now();
  }, PAUSE_MS);

  document.addEventListener("visibilitychange", restart);
  window.addEventListener("online", restart);
  window.addEventListener("offline", restart);
  window.addEventListener("pageshow", (event) => event.persisted && restart());
  window.addEventListener("pagehide", () => {
    pages.announce(false);
    running.abort();
  });
  restart();
  return {
    restart,
    stop() {
      isStopped = true;
      clearInterval(heartbeat);
      restart();
    },
  };
}
