// A club's page: sends its forms through the outbox, and keeps it up to date by push.
import { answer, drain, items, newId } from "../outbox/outbox.js";
import { phone, send, startTray } from "../outbox/tray.js";
import { watch } from "../push/watch.js";
import { morph } from "../sheet/morph.js";
import { forget } from "../sheet/recent.js";
import { all, byId } from "../site/site.js";
import { rememberClub } from "./mine.js";
import "./zones.js";

/** @typedef {import("../outbox/outbox.js").Item} Item */

const root = byId("club");
const { path = "", id = "" } = root.dataset;
const SEATING = ["seat", "draw_again"];

function remember(link = path) {
  const { name: title = "", rules = "", ruleSet } = root.dataset;
  rememberClub({ id, path: link, title, rules, ruleSet, writes: "writes" in root.dataset });
}

/** @returns {HTMLInputElement[]} */
const ticks = () => all(".ticks input");

function countTicks() {
  const output = document.getElementById("ticked");
  const count = String(ticks().filter((box) => box.checked).length);
  output?.replaceChildren(output.dataset.words?.replace("{count}", count) ?? "");
}

async function refresh() {
  const response = await fetch(location.pathname + location.search);
  if (response.status === 404) return byId("gone").removeAttribute("hidden");
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const fresh = page.getElementById("club");
  if (!fresh) throw new Error(`The club's page answered ${response.status}`);
  if (Number(fresh.dataset.version) < Number(root.dataset.version)) return;
  if (fresh.dataset.release !== root.dataset.release && !root.querySelector("[data-leaves]")) {
    return location.reload();
  }
  morph(root, fresh);
  countTicks();
  remember();
}

/** @type {HTMLFormElement | undefined} */
let lastForm;
/** @type {HTMLFormElement | null} where something has been typed since the last change was sent */
let touchedForm = null;

/**
 * The tray empties a form as it sends it. This puts back what was typed.
 * @param {HTMLFormElement} form
 * @param {Item["fields"]} fields
 */
function refill(form, fields) {
  for (const box of /** @type {HTMLInputElement[]} */ (all("input, select", form))) {
    const text = fields[box.name.replace("[]", "")];
    if (box.type === "checkbox") box.checked = (text ?? "").split(",").includes(box.value);
    else if (text !== undefined && box.name !== "round") box.value = text;
  }
  form.dispatchEvent(new Event("input", { bubbles: true }));
}

/** @param {Item} item */
const formOf = ({ fields }) => document.forms.namedItem(fields.form ?? "");

/** @param {import("../outbox/outbox.js").News} news */
async function onNews({ item, reply, failed }) {
  if (failed || !reply) return;
  const { action } = item.fields;
  const form = item.fields.phone === phone && formOf(item) === lastForm ? lastForm : undefined;
  if (reply.outcome !== "saved") return form && refill(form, item.fields);
  if (action === "delete") forget(path);
  if (action === "delete" || action === "replace_links") return location.replace(reply.location ?? "");
  // Unless the next game is already being typed.
  if (form?.matches("[data-leaves]") && form !== touchedForm) {
    return location.assign(reply.location ?? path);
  }
  await refresh().catch(() => {});
  if (form !== touchedForm) form?.reset();
  countTicks();
  if (form && SEATING.includes(action)) scrollTo({ top: 0 });
}

/**
 * The new key is in the address bar and the recent list before the server hears of it. That URL
 * opens the club under whichever key it has, so a lost answer locks nobody out.
 * @param {HTMLFormElement} form
 */
async function replaceLinks(form) {
  if ((await items(path)).some(({ fields }) => fields.action === "replace_links")) return;
  const keys = [...new URLSearchParams(location.search).getAll("moved"), newId()];
  const query = `?${new URLSearchParams(keys.map((key) => ["moved", key]))}`;
  history.replaceState(null, "", query);
  remember(path + query);
  send(path + query, { action: "replace_links" }, form.dataset.words ?? "");
}

root.addEventListener("submit", async (event) => {
  const form = event.target;
  if (!(form instanceof HTMLFormElement) || form.method !== "post") return;
  if (form.matches("#replace-links")) {
    event.preventDefault();
    return replaceLinks(form);
  }
  lastForm = form;
  touchedForm = null;
  // A change that was refused has been put back in this form, and this one takes its place.
  for (const item of await items(path)) {
    if (item.state === "refused" && formOf(item) === form) answer(item.id, null);
  }
});

// Each change names its form, so that it can be put back there.
root.addEventListener("formdata", ({ target, formData }) => {
  if (target instanceof Element && target.matches("[data-outbox]")) {
    formData.set("form", target.getAttribute("id") ?? "");
  }
});

root.addEventListener("input", ({ target, isTrusted }) => {
  if (isTrusted && target instanceof Element) touchedForm = target.closest("form");
  countTicks();
});

root.addEventListener("click", ({ target }) => {
  if (!(target instanceof HTMLElement) || !target.dataset.tick) return;
  for (const box of ticks()) box.checked = target.dataset.tick === "all";
  countTicks();
});

startTray({
  url: path,
  onNews,
  canEdit: (item) => formOf(item) !== null && formOf(item) !== lastForm,
  onEdit(item) {
    const form = formOf(item);
    if (form) refill(form, item.fields);
    answer(item.id, null);
  },
});
watch({
  topics: () => ({ [id]: Number(root.dataset.version) }),
  onChange: refresh,
  onGone: () => refresh().catch(() => {}),
  onConnection(isConnected) {
    byId("offline").hidden = isConnected;
    if (isConnected) drain();
  },
});
remember();
countTicks();
