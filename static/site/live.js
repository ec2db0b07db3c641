// The live form: every change asks the server, and nothing here computes an amount.
import { followForm, forgetOtherTabs } from "./links.js";
import { rules } from "./rules.js";
import { all, byId, isBox, readJson, scriptsLoaded, site } from "./site.js";

/**
 * @typedef {import("./rules.js").InForce & {
 *   query: string,
 *   result: string,
 *   errors: Record<string, string>,
 *   hidden: string[],
 *   absent: Record<string, string[]>,
 *   texts: Record<string, string>,
 * }} State see calculator/web/live.py
 *
 * @typedef {{ trigger(on: Element, event: string): void, process(root: Element): void }} Htmx
 */

const { htmx } = /** @type {Window & typeof globalThis & { htmx: Htmx }} */ (window);
const form = /** @type {HTMLFormElement} */ (byId("live"));
const answer = byId("answer");
const page = document.body.classList;
/** @type {State} */
let state = readJson("state");
/** @type {HTMLInputElement | null} the box last typed in, whose text an answer must not respell */
let typing = null;
/** @type {string | null} the value of the tapped `pick` button, which an answer may replace */
let focusedPick = null;

/** @type {(selector?: string) => HTMLInputElement[]} */
const inputs = (selector = "") => all(`input${selector}`, form);
/** @param {string} name */
const inputsNamed = (name) => inputs(`[name="${CSS.escape(name)}"]`);

/**
 * @param {string} name
 * @returns {string | undefined}
 */
function value(name) {
  const sent = inputsNamed(name).filter((input) => input.checked || !isBox(input));
  return sent.at(-1)?.value;
}

/**
 * @param {string} name
 * @param {string} text
 */
function show(name, text) {
  const named = inputsNamed(name);
  const boxes = named.filter(isBox);
  for (const box of boxes) box.checked = box.value === text;
  if (!boxes.length && named[0]) named[0].value = text;
}

/**
 * Sets a parameter. My table rules change only `byPlayer`.
 * @param {string} name
 * @param {string} text
 */
function set(name, text, byPlayer = false) {
  show(name, text);
  if (rules.knows(name)) rules.change(name, text, byPlayer);
}

/** The form as it stands, which may be ahead of the answer. */
function query() {
  const sent = [...new FormData(form)].map(([name, text]) => [name, String(text)]);
  return new URLSearchParams(Object.fromEntries(sent));
}

/** The old answer is dimmed until the new one comes, and links already lead to the new one. */
function outdate() {
  page.add("stale");
  followForm(query(), "");
}

function request() {
  outdate();
  scriptsLoaded.then(() => htmx.trigger(form, "refresh"));
}

function refresh() {
  if (!value("hand")) forgetOtherTabs();
  request();
}

function showControls() {
  for (const control of all("[data-control]", form)) {
    const name = control.dataset.control ?? "";
    const error = state.errors[name];
    control.hidden = state.hidden.includes(name);
    // A hand's switch that no longer applies is turned off, so that it cannot come back by itself.
    // One that opens a helper says nothing about the hand.
    if (control.matches("[hidden]:has(.toggle):not(.helper)") && !rules.knows(name))
      show(name, "0");
    control.querySelector(".error")?.replaceChildren(error ?? "");
    for (const input of all("input[placeholder]", control)) {
      input.setAttribute("aria-invalid", String(Boolean(error)));
      if (state.defaults[name]) input.setAttribute("placeholder", state.defaults[name]);
    }
  }
  for (const { name, value, checked, parentElement } of inputs("[type=radio]")) {
    const absent = !checked && state.absent[name]?.includes(value);
    parentElement?.toggleAttribute("hidden", Boolean(absent));
  }
  for (const button of all(".shortcuts button, .overview button")) {
    const picked = [...new URLSearchParams(button.getAttribute("value") ?? "")];
    button.ariaPressed = String(picked.every(([name, text]) => value(name) === text));
  }
  for (const [id, text] of Object.entries(state.texts)) {
    document.getElementById(id)?.replaceChildren(text);
  }
}

/** A preset, or my rules, may have changed any of these. */
function showTableRules() {
  for (const [name, usual] of Object.entries(state.defaults)) {
    if (typing?.name !== name) show(name, state.table[name] ?? usual);
  }
}

/** An answer may bring HTML for an element in a fold, which stays empty while it is closed. */
function fillFolds() {
  for (const source of all("[data-fills]", answer)) {
    const target = byId(source.dataset.fills ?? "");
    target.innerHTML = target.closest("details")?.open ? source.innerHTML : "";
  }
}
document.addEventListener("toggle", fillFolds, { capture: true });

/** The answer's query. With no value in it, only a link's rules need to be spelled out. */
function answeredQuery() {
  const answered = new URLSearchParams(state.query);
  return rules.linkInForce() ? rules.explicit(answered) : answered;
}

/** @param {URLSearchParams} query */
function showUrl(query) {
  const host = value("host");
  if (host) query.set("host", host);
  const search = String(query).replaceAll("%2C", ",");
  history.replaceState(history.state, "", `?${search}${location.hash}`);
}

function arrive() {
  state = readJson("state");
  rules.arrive(state);
  showTableRules();
  showControls();
  fillFolds();
  if (rules.linkInForce()) showUrl(answeredQuery());
  followForm(answeredQuery(), state.result);
  page.remove("stale", "unsettled");
  document.title = state.result || (form.dataset.title ?? "");
  site.announce(state.result || Object.values(state.errors).join(" "));
  form.dispatchEvent(new CustomEvent("live:answer", { detail: state }));
  if (focusedPick && document.activeElement === document.body) {
    const again = all("[name=pick]").find((each) => each.getAttribute("value") === focusedPick);
    again?.focus({ preventScroll: true });
  }
  focusedPick = null;
}

function fail() {
  answer.replaceChildren(
    /** @type {HTMLTemplateElement} */ (byId("failure")).content.cloneNode(true),
  );
  page.remove("stale");
  page.add("unsettled");
  document.title = form.dataset.title ?? "";
  showUrl(query());
  site.announce(answer.querySelector("p")?.textContent ?? "");
}

/** @param {Event} event */
function onInput(event) {
  const input = event.target;
  if (!(input instanceof HTMLInputElement) || input.form !== form) return;
  typing = isBox(input) ? null : input;
  if (rules.knows(input.name)) rules.change(input.name, value(input.name) ?? "", true);
  if (event instanceof InputEvent && event.isComposing) {
    htmx.trigger(form, "htmx:abort");
    outdate();
  } else refresh();
}
form.addEventListener("input", onInput);
form.addEventListener("compositionend", onInput);

form.addEventListener("submit", (event) => {
  const button = /** @type {HTMLButtonElement | null} */ (event.submitter);
  if (button?.hasAttribute("formaction")) return;
  event.preventDefault();
  typing = null;
  if (button?.name === "pick") {
    focusedPick = button.value;
    for (const [name, text] of new URLSearchParams(focusedPick)) set(name, text, true);
  }
  refresh();
});

// Only the table rules that were chosen are sent. The controls of the others may still show the
// previous preset, which would then override the new one.
show("basis", "");
form.addEventListener("formdata", ({ formData }) => rules.withRules(formData));
form.addEventListener("htmx:configRequest", (event) => {
  rules.withRules(/** @type {CustomEvent} */ (event).detail.formData);
});

form.addEventListener("htmx:afterRequest", (event) => {
  const { successful, xhr } = /** @type {CustomEvent} */ (event).detail;
  if (successful && !xhr.getResponseHeader("HX-Redirect")) arrive();
});
for (const failure of ["sendError", "responseError", "timeout"]) {
  form.addEventListener(`htmx:${failure}`, fail);
}
answer.addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.matches("[data-retry]")) request();
});
addEventListener("online", () => answer.querySelector("[data-retry]") && request());
// Leaving cancels a request, and Back may restore the page just as it was left.
addEventListener("pageshow", ({ persisted }) => persisted && page.contains("stale") && request());

rules.onReplace(() => {
  typing = null;
  page.add("unsettled");
  request();
});

function start() {
  scriptsLoaded.then(() => htmx.process(form));
  // Inputs can be changed before this script arrives.
  const touched = inputs().filter((input) =>
    isBox(input) ? input.checked !== input.defaultChecked : input.value !== input.defaultValue,
  );
  for (const { name } of touched)
    if (rules.knows(name)) rules.change(name, value(name) ?? "", true);
  showControls();
  if (touched.length || rules.waiting) return request();
  page.remove("unsettled");
  const { bare } = rules.page();
  if (bare || /[?&](left|optional)=/.test(location.search)) showUrl(answeredQuery());
  followForm(answeredQuery(), state.result);
}
start();

export const live = {
  form,
  value,
  set,
  /** @type {(name: string, text: string) => void} As if the player had set it. */
  pick: (name, text) => set(name, text, true),
  query,
  refresh,
  /** @param {(state: State) => void} handler called now, and after each answer */
  onAnswer(handler) {
    form.addEventListener("live:answer", () => handler(state));
    handler(state);
  },
};
