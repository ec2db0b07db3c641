// Starts a sheet, or changes its rules. The table rules are the live form's, and go along.
import { answer, newId } from "../outbox/outbox.js";
import { fieldsOf, send, startTray } from "../outbox/tray.js";
import { live } from "../site/live.js";
import { site } from "../site/site.js";
import { forget, remember } from "./recent.js";
import { listRecent } from "./recent-list.js";

const form = /** @type {HTMLFormElement} */ (document.forms.namedItem("start"));
const error = /** @type {HTMLElement} */ (form.querySelector(".error"));
const isNew = !form.matches("[data-changes-rules]");
// The phone makes the key, so it knows the sheet's link even if no answer comes.
const url = form.getAttribute("action") + (isNew ? `${newId()}/` : "");
const id = newId();

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const fields = fieldsOf(form, event.submitter);
  const table = String(live.query());
  const { rules = "", words = "" } = form.dataset;
  if (isNew) remember({ id, path: url, writes: true, title: fields.title, rules });
  error.textContent = "";
  send(url, { ...fields, table, id }, words);
});

startTray({
  url,
  onNews({ item, reply, failed }) {
    if (failed || item.id !== id) return;
    if (reply?.outcome === "saved") location.assign(reply.location ?? url);
    if (reply?.outcome !== "refused") return;
    error.textContent = reply.message ?? "";
    answer(id, null);
    if (isNew) forget(url);
  },
});

/** @param {HTMLElement} names */
function manageNames(names) {
  const boxes = /** @type {HTMLInputElement[]} */ ([
    ...names.querySelectorAll("[data-seat] input"),
  ]);

  live.onAnswer(() => {
    const players = Number(document.getElementById("players")?.getAttribute("value"));
    for (const [seat, box] of players ? boxes.entries() : []) {
      box.disabled = seat >= players;
      box.parentElement?.toggleAttribute("hidden", box.disabled);
    }
  });

  names.addEventListener("keydown", (event) => {
    const next = boxes[boxes.indexOf(/** @type {HTMLInputElement} */ (event.target)) + 1];
    if (event.key !== "Enter" || event.isComposing || next === boxes[0] || next?.disabled) return;
    event.preventDefault();
    next?.focus();
  });

  // Choosing a rule set loads another page, which should keep what has been typed.
  const typed = site.recall("names") ?? [];
  if (!boxes.some((box) => box.value)) {
    for (const [seat, box] of boxes.entries()) box.value = typed[seat] ?? "";
  }
  const values = () => boxes.map((box) => box.value);
  names.addEventListener("input", () => site.keep("names", values()));
}

const names = document.getElementById("names");
const recent = document.getElementById("recent");
if (names) manageNames(names);
if (recent) listRecent(recent);
form.dataset.ready = "";

// After Back, the same key would lead to the sheet that it has already started.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
