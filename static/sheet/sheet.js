// A sheet's page: joins the form, the outbox and push, and opens the panels.
import { drain, items, newId } from "../outbox/outbox.js";
import { element, phone, send, startTray } from "../outbox/tray.js";
import { watch } from "../push/watch.js";
import { byId, site } from "../site/site.js";
import { canEdit, clear, edit, isBegun } from "./entry.js";
import {
  catchUp,
  catchUpTo,
  path,
  refresh,
  root,
  sameGame,
  showConnection,
  version,
} from "./page.js";
import { forget, remember } from "./recent.js";
import "./clock.js";
import "./tiles.js";

const id = root.dataset.id ?? "";

function rememberSheet(link = path) {
  const { title = "", names, rules = "" } = byId("play").dataset;
  const isKept = remember({
    id,
    path: link,
    title,
    names,
    rules,
    writes: "writes" in root.dataset,
  });
  byId("keep-link").hidden = isKept || "dismissed" in byId("keep-link").dataset;
}

/** Marks the entries that only this phone has, and withholds links that don't work yet. */
async function markUnsent() {
  const unsent = await items(path);
  const ids = unsent.map((item) => item.id);
  for (const row of root.querySelectorAll("[data-records]")) {
    const isUnsent = ids.some((each) => row.getAttribute("data-records")?.includes(each));
    row.querySelector("mark.unsent")?.remove();
    const mark = element("mark", byId("outbox").dataset.local ?? "", { className: "unsent" });
    if (isUnsent) row.querySelector("a")?.append(mark);
  }
  const isUnstarted = unsent.some((item) => item.fields.action === "start");
  root.classList.toggle("unstarted", isUnstarted);
}

/** @param {import("../outbox/outbox.js").News} news */
async function onNews({ item, reply, failed, local, version: saved }) {
  markUnsent();
  if (!reply && !failed) return item.state === "sending" || catchUp();
  root.classList.remove("waiting");
  if (reply?.outcome !== "saved") return root.matches(".outdated") && refresh();
  const next = new URL(reply.location || path, location.href);
  if (["delete", "replace_links"].includes(item.fields.action) && !local) {
    if (item.fields.action === "delete") forget(path);
    return location.replace(next);
  }
  // Work on an earlier game, or on a hand of several events, goes on where it was.
  if (next.search && item.fields.phone === phone && !isBegun()) clear(next.search);
  await (saved && !local ? catchUpTo(saved) : catchUp());
}

/**
 * The new key is in the address bar and the recent list before the server hears of it. That URL
 * opens the sheet under whichever key it has, so a lost answer locks nobody out.
 * @param {HTMLFormElement} form
 */
async function replaceLinks(form) {
  if ((await items(path)).some(({ fields }) => fields.action === "replace_links")) return;
  // An earlier attempt may still be on its way, so its key stays in the URL.
  const keys = [...new URLSearchParams(location.search).getAll("moved"), newId()];
  const link = `${path}?${new URLSearchParams(keys.map((key) => ["moved", key]))}`;
  history.replaceState(null, "", link);
  rememberSheet(link);
  send(link, { action: "replace_links" }, form.dataset.words ?? "");
}

root.addEventListener("submit", (event) => {
  const form = event.target;
  if (!(form instanceof HTMLFormElement) || form.method !== "post") return;
  if (form.matches("#replace-links")) {
    event.preventDefault();
    replaceLinks(form);
  }
  form.closest("dialog")?.close();
  // The tray has yet to read the form.
  if (form.matches("[data-clears]")) setTimeout(() => clear(sameGame()));
});

root.addEventListener("click", (event) => {
  const { target } = event;
  if (!(target instanceof Element)) return;
  const opener = target.closest("a[data-panel]");
  const panel = opener && document.querySelector(opener.getAttribute("href") ?? "");
  if (panel instanceof HTMLDialogElement) {
    event.preventDefault();
    target.closest("dialog")?.close();
    panel.showModal();
  } else if (target.matches("dialog.panel, dialog.panel [data-close]")) {
    event.preventDefault();
    target.closest("dialog")?.close();
  }
  if (target.matches("#keep-link [data-dismiss]")) {
    byId("keep-link").dataset.dismissed = "";
    byId("keep-link").hidden = true;
  }
  if (!target.closest(".menu")) root.querySelector(".menu[open]")?.removeAttribute("open");
});

let announced = byId("latest")?.textContent;
root.addEventListener("sheet:shown", () => {
  rememberSheet();
  markUnsent();
  const latest = byId("latest")?.textContent;
  if (latest !== announced) site.announce(latest ?? "");
  else if (isBegun()) site.announce(byId("told")?.textContent ?? "");
  announced = latest;
});
root.addEventListener("sheet:time-up", () => refresh());

if (location.hash) {
  const panel = document.getElementById(location.hash.slice(1));
  if (panel instanceof HTMLDialogElement) {
    // Without scripts a panel shows as the URL's target, which would keep it from closing.
    location.replace("#");
    history.replaceState(null, "", location.pathname + location.search);
    panel.showModal();
  }
}

startTray({ url: path, onNews, canEdit, onEdit: edit });
watch({
  topics: () => ({ [id]: version }),
  onChange: () => catchUpTo(version + 1),
  onGone: () => catchUp(),
  onConnection(isConnected) {
    showConnection(isConnected);
    if (isConnected) drain();
  },
});
rememberSheet();
markUnsent();
