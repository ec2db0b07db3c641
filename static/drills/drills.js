// Every step of a round is a whole page. This fetches each and swaps it in, so that the next
// question is loaded while the explanation is read, and it times the questions.
import { site } from "../site/site.js";

const LONGEST_MS = 24 * 3600 * 1000;
let shownAt, upcoming;

async function load(url) {
  const response = await fetch(url, { signal: AbortSignal.timeout(10000) });
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  if (!response.ok || !page.getElementById("round")) throw new Error(response.statusText);
  return { page, url: response.url };
}

function show({ page, url }) {
  for (const part of ["#round", ".languages"]) {
    document.querySelector(part).replaceWith(page.querySelector(part));
  }
  history.replaceState(null, "", url);
  scrollTo(0, 0);
  begin();
  // A box takes the focus, and so brings up the number pad, only if it is the first thing asked.
  const targets = ["#next", "#asks [aria-invalid]", "#asks:not(:has(fieldset)) .boxes input", "#round h1"];
  targets.map((each) => document.querySelector(each)).find(Boolean).focus({ preventScroll: true });
  site.announce(document.querySelector("#asks .error")?.textContent ?? "");
}

function begin() {
  shownAt = performance.now();
  const next = document.getElementById("next");
  upcoming = next && load(next.href).catch(() => null);
}

async function check(form) {
  if (form.ariaBusy) return;
  const query = new URLSearchParams(new FormData(form));
  const spent = Math.ceil(performance.now() - shownAt);
  query.set("ms", Math.min(Number(query.get("ms")) + spent, LONGEST_MS));
  query.set("check", 1);
  query.delete("began");
  form.ariaBusy = "true";
  try {
    show(await load(`${form.action}?${query}`));
  } catch {
    form.ariaBusy = null;
    document.getElementById("unreachable").hidden = false;
  }
}

document.addEventListener("submit", (event) => {
  if (event.target.id !== "asks") return;
  event.preventDefault();
  check(event.target);
});

document.addEventListener("click", async (event) => {
  const { target } = event;
  // An arrow key clicks a radio button too, with no `detail`, on its way to another.
  if (target.matches(".one-tap input") && event.detail) {
    const parts = [...target.form.querySelectorAll("fieldset")];
    if (parts.every((part) => part.querySelector(":checked"))) check(target.form);
  }
  if (target.id === "next" && !(event.ctrlKey || event.metaKey || event.shiftKey)) {
    event.preventDefault();
    const loaded = await upcoming;
    if (!target.isConnected) return; // tapped twice
    if (loaded) show(loaded);
    else location.replace(target.href);
  }
});

// Enter goes on to the next empty box, unless this one holds both amounts.
document.addEventListener("keydown", (event) => {
  const { target } = event;
  if (event.key !== "Enter" || event.isComposing || !target.matches(".boxes input")) return;
  const boxes = [...target.form.querySelectorAll(".boxes input")];
  const empty = boxes.slice(boxes.indexOf(target) + 1).find((box) => !box.value);
  if (empty && !/\d\s*[/-]\s*\d/.test(target.value.normalize("NFKC"))) {
    event.preventDefault();
    empty.focus();
  }
});

const front = document.getElementById("drills");
if (front) {
  const remembered = Object.entries(site.tableRules(front.dataset.rules));
  const drilled = remembered.filter(([name]) => front.elements[name]);
  if ("bare" in front.dataset && drilled.length) {
    location.replace(`?${new URLSearchParams([["rules", front.dataset.rules], ...drilled])}`);
  }
  // A preset sets every switch, so show them as it has them.
  front.addEventListener("change", ({ target }) => target.name === "preset" && front.requestSubmit());
} else {
  begin();
  document.querySelector("#asks:not(:has(fieldset)) .boxes input")?.focus();
}
