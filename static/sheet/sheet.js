// Keeps a sheet's page current, and sends its forms. Every figure comes from the server.
import { site } from "../site/site.js";
import { recent } from "./recent.js";

export const sheet = (() => {
  const POLL_MS = 1500;
  const PATIENCE_MS = 10000;
  const DOUBLE_TAP_MS = 500;
  const root = document.getElementById("sheet");
  const byId = (id) => document.getElementById(id);
  const { path } = root.dataset;
  let sending = false;
  let epoch = 0; // goes up with each thing the user asks for, which outdates a poll on its way

  async function ask(url, body, patience = PATIENCE_MS) {
    const late = new AbortController();
    setTimeout(() => late.abort(), patience);
    const headers = { "Sheet-Parts": "1" };
    const method = body ? "POST" : "GET";
    const response = await fetch(url, { method, body, headers, signal: late.signal });
    const template = document.createElement("template");
    template.innerHTML = await response.text();
    if (![200, 204, 400, 409].includes(response.status)) throw response;
    return { ok: response.ok, parts: template.content };
  }

  function remember() {
    const { id, rules } = root.dataset;
    const { title } = byId("board").dataset;
    recent.remember({ id, path, rules, title, writes: "writes" in root.dataset });
  }

  // A part that someone is filling in stays as it is, unless it is among those `asked` for.
  function show(parts, asked = []) {
    const focused = document.activeElement.id;
    for (const fresh of [...parts.children]) {
      const old = byId(fresh.id);
      if (!old || (old.querySelector("[data-touched]") && !asked.includes(fresh.id))) continue;
      if (!asked.includes("entry") || fresh.id !== "entry") {
        const folds = fresh.querySelectorAll("details");
        const before = old.querySelectorAll("details");
        before.forEach((fold, index) => {
          const same = fold.id ? fresh.querySelector(`#${fold.id}`) : folds[index];
          if (fold.open && same?.id === fold.id) same.open = true;
        });
      }
      old.replaceWith(fresh);
    }
    if (focused) byId(focused)?.focus({ preventScroll: true });
    remember();
    root.dispatchEvent(new Event("sheet:shown"));
  }

  function complain(place, failure) {
    const text = failure.status === 404 ? root.dataset.gone : root.dataset.unsent;
    byId("unsent")?.remove();
    const notice = { id: "unsent", className: "notice", textContent: text };
    place.before(Object.assign(document.createElement("p"), notice));
    site.announce(text);
  }

  async function poll() {
    if (document.hidden || sending) return;
    const query = new URLSearchParams(location.search);
    query.set("since", byId("board").dataset.version);
    const asked = ++epoch;
    try {
      const { parts } = await ask(`${path}?${query}`, null, PATIENCE_MS / 2);
      byId("offline").hidden = true;
      if (asked !== epoch || !parts.getElementById("board")) return;
      show(parts);
      site.announce(byId("latest")?.textContent ?? "");
    } catch (failure) {
      if (failure.status === 404) byId("offline").textContent = root.dataset.gone;
      if (asked === epoch) byId("offline").hidden = false;
    }
  }

  async function keepPolling() {
    await poll();
    setTimeout(keepPolling, POLL_MS);
  }

  async function send(form, button) {
    const body = new URLSearchParams(new FormData(form));
    body.set(button.name, button.value);
    const own = form.closest("#board, #entry, #record, #setup").id;
    sending = button.disabled = true;
    epoch++;
    try {
      const { ok, parts } = await ask(path, body);
      if (!parts.getElementById("board")) throw parts;
      const saved = ok && button.name === "action";
      const leavesView = saved && location.search;
      if (leavesView) history.replaceState(null, "", path);
      byId("unsent")?.remove();
      show(parts, leavesView ? [own, "entry"] : [own]);
      if (saved || document.querySelector("#board .notice")) {
        if (byId("board").getBoundingClientRect().top < 0) scrollTo({ top: 0 });
        site.announce(byId("latest")?.textContent ?? "");
      }
      // The second tap of a double tap must not land on the new page's buttons.
      const buttons = [...root.querySelectorAll("button[name=action]")];
      for (const each of buttons) each.disabled = true;
      setTimeout(() => buttons.forEach((each) => (each.disabled = false)), DOUBLE_TAP_MS);
    } catch (failure) {
      complain(button.closest(".buttons") ?? form, failure);
    } finally {
      sending = button.disabled = false;
    }
  }

  // Players ticked during the hand, as for riichi, stay ticked however it turns out to end.
  function carryOver(old, fresh) {
    fresh?.setAttribute("data-touched", "");
    for (const { name, value } of old?.querySelectorAll('[name$="[]"]:checked') ?? []) {
      const box = fresh?.querySelector(`[name="${name}"][value="${value}"]`);
      if (box) box.checked = true;
    }
  }

  async function load(link) {
    epoch++;
    try {
      const { parts } = await ask(link.href);
      const clears = link.dataset.load === "clear";
      if (clears) history.replaceState(null, "", path);
      else carryOver(byId("entry-form"), parts.getElementById("entry-form"));
      epoch++;
      show(parts, ["entry"]);
      if (byId("entry").getBoundingClientRect().top < 0) scrollTo({ top: 0 });
    } catch (failure) {
      complain(link.closest(".buttons, .tabs, p"), failure);
    }
  }

  document.addEventListener("submit", (event) => {
    const { target: form, submitter: button } = event;
    if (form.matches("[data-plain]")) {
      if (form.method === "post") recent.forget(path);
      return;
    }
    event.preventDefault();
    if (!sending && button && button.value !== "preview") send(form, button);
  });

  document.addEventListener("input", ({ target }) => {
    if (target.closest("#entry, #setup")) target.form.setAttribute("data-touched", "");
  });

  document.addEventListener("click", (event) => {
    const link = event.target.closest("a");
    if (link?.matches("[data-load]")) {
      event.preventDefault();
      load(link);
    }
    if (link?.matches("[data-unfold]")) byId("share").open = true;
    if (!event.target.closest(".menu")) document.querySelector(".menu[open]")?.removeAttribute("open");
  });

  if (location.hash === "#share") byId("share").open = true;
  document.addEventListener("visibilitychange", poll);
  addEventListener("online", poll);
  setTimeout(keepPolling, POLL_MS);
  remember();
  return { root, ask };
})();
