// A link that leads nowhere. The sheet may yet be on its way, in this phone's outbox.
import { items } from "../outbox/outbox.js";
import { startTray } from "../outbox/tray.js";
import { forget } from "./recent.js";

const url = location.pathname;
startTray({ url, onNews: ({ reply }) => reply?.outcome === "saved" && location.reload() });
if (!(await items(url)).length) forget(url);
