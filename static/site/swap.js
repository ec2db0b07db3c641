// Replaces the page's content with another rendering of it, and keeps what was typed meanwhile.
import { all, isBox, readJson } from "./site.js";

/** Keeps the page's own scripts from running, until the returned function is called. */
export function holdScripts() {
  const scripts = all("#rules-script ~ script[type=module]");
  // A script that has been moved to another document does not run.
  document.implementation.createHTMLDocument().body.append(...scripts);
  // Enter would send the form by itself, under the rules that are about to be replaced.
  const holding = new AbortController();
  addEventListener("submit", (event) => event.preventDefault(), { signal: holding.signal });
  return () => {
    holding.abort();
    for (const script of scripts) {
      const again = { type: "module", src: script.getAttribute("src"), async: false };
      document.head.append(Object.assign(document.createElement("script"), again));
    }
  };
}

/**
 * @param {string} url
 * @returns {Promise<boolean>} whether the page came
 */
export async function swapIn(url) {
  const html = await fetch(url, { signal: AbortSignal.timeout(10_000) })
    .then((response) => (response.ok ? response.text() : ""))
    .catch(() => "");
  if (html) replaceContent(new DOMParser().parseFromString(html, "text/html"));
  return Boolean(html);
}

/** @param {Document} fetched */
function replaceContent(fetched) {
  for (const unused of all("noscript", fetched)) unused.remove();
  /** @type {HTMLInputElement[]} */
  const earlier = all("main input:not([type=hidden], [type=file], #table-rules *)");
  const focused = document.activeElement;
  const [valueName] = readJson("page-rules").valueNames;

  document.title = fetched.title;
  for (const part of [".masthead", "main", ".foot", "#page-rules"]) {
    document.querySelector(part)?.replaceWith(...all(part, fetched));
  }

  // Each rule set has its own name for the hand's value.
  const [newValueName] = readJson("page-rules").valueNames;
  /** @type {HTMLInputElement[]} */
  const inputs = all("main input:not([type=hidden])");
  for (const old of earlier) {
    const name = old.name === valueName ? newValueName : old.name;
    const input = inputs.find(
      (each) => each.name === name && (!isBox(old) || each.value === old.value),
    );
    if (!input) continue;
    if (old === focused) input.focus();
    if (isBox(old)) {
      if (old.checked !== old.defaultChecked) input.checked = old.checked;
    } else if (old.value !== old.defaultValue) {
      input.value = old.value;
      if (old === focused) input.setSelectionRange(old.value.length, old.value.length);
    }
  }
}
