// Every step of a round is a whole page. This fetches each and swaps it in, so that the next
// question is loaded while the explanation is read, and it times the questions.
import { site } from "../site/site.js";

/** @typedef {{page: Document, url: string}} Step */

const LONGEST_MS = 24 * 3600 * 1000;
// A box takes the focus, and so brings up the number pad, only if it is the first thing asked.
const FIRST_BOX = "#asks:not(:has(fieldset)) .boxes input";

let shownAt = 0;
/** @type {Promise<Step | null> | null} */
let upcoming = null;

/**
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
const find = (selector) => document.querySelector(selector);

/**
 * @param {string} url
 * @returns {Promise<Step>}
 */
async function load(url) {
  const response = await fetch(url, { signal: AbortSignal.timeout(10_000) });
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  if (!response.ok || !page.getElementById("round")) throw new Error(response.statusText);
  return { page, url: response.url };
}

/** @param {Step} step */
function show({ page, url }) {
  for (const part of ["#round", ".languages"]) {
    find(part)?.replaceWith(...page.querySelectorAll(part));
  }
  history.replaceState(null, "", url);
  scrollTo(0, 0);
  begin();
  const targets = ["#next", "#asks [aria-invalid]", FIRST_BOX, "#round h1"];
  targets.map(find).find(Boolean)?.focus({ preventScroll: true });
  site.announce(find("#asks .error")?.textContent ?? "");
}

function begin() {
  shownAt = performance.now();
  const next = find("#next");
  upcoming = next instanceof HTMLAnchorElement ? load(next.href).catch(() => null) : null;
}

/** @param {HTMLFormElement} form */
async function check(form) {
  if (form.ariaBusy) return;
  const query = new URLSearchParams();
  for (const [name, value] of new FormData(form)) query.append(name, String(value));
  const spent = Math.ceil(performance.now() - shownAt);
  query.set("ms", String(Math.min(Number(query.get("ms")) + spent, LONGEST_MS)));
  query.set("check", "1");
  query.delete("began");
  form.ariaBusy = "true";
  try {
    show(await load(`${form.action}?${query}`));
  } catch {
    form.ariaBusy = null;
    find("#unreachable")?.removeAttribute("hidden");
  }
}

/** @param {HTMLAnchorElement} next */
async function goOn(next) {
  const step = await upcoming;
  if (!next.isConnected) return; // tapped twice while it loaded
  if (step) show(step);
  else location.replace(next.href);
}

document.addEventListener("submit", (event) => {
  if (!(event.target instanceof HTMLFormElement && event.target.id === "asks")) return;
  event.preventDefault();
  check(event.target);
});

document.addEventListener("click", (event) => {
  const { target } = event;
  // An arrow key clicks a radio button too, with no `detail`, on its way to another.
  if (target instanceof HTMLInputElement && target.form?.matches(".one-tap") && event.detail) {
    const parts = [...target.form.querySelectorAll("fieldset")];
    if (parts.every((part) => part.querySelector(":checked"))) check(target.form);
  }
  const newTab = event.ctrlKey || event.metaKey || event.shiftKey;
  if (target instanceof HTMLAnchorElement && target.id === "next" && !newTab) {
    event.preventDefault();
    goOn(target);
  }
});

document.addEventListener("keydown", (event) => {
  const { target } = event;
  if (event.key !== "Enter" || event.isComposing) return;
  // A key held down would run through the marks unseen.
  if (event.repeat) return event.preventDefault();
  if (!(target instanceof HTMLInputElement && target.matches(".boxes input"))) return;
  // Enter goes on to the next empty box, unless this one holds both amounts.
  const boxes = [...(target.form?.querySelectorAll("input[inputmode]") ?? [])];
  const empty = boxes
    .slice(boxes.indexOf(target) + 1)
    .find((box) => box instanceof HTMLInputElement && !box.value);
  if (empty instanceof HTMLElement && !/\d\s*[/-]\s*\d/.test(target.value.normalize("NFKC"))) {
    event.preventDefault();
    empty.focus();
  }
});

begin();
find(FIRST_BOX)?.focus();
