// The links that depend on a live form: sharing, the other languages and the other rule sets.
import { rules } from "./rules.js";
import { all, byId } from "./site.js";

const form = /** @type {HTMLFormElement} */ (byId("live"));
const carried = form.dataset.carried?.split(" ") ?? [];
const embedded = document.documentElement.matches(".embed");
/** The parameters that an embed's host gave. */
const host = /** @type {HTMLInputElement | null} */ (form.elements.namedItem("host"))?.value;
/** By rule set, its query when its tab was left. This goes from tab to tab, and no further. */
let left = new URLSearchParams(
  new URLSearchParams(location.search).get("left") ?? history.state?.left,
);
let shared = { url: "", text: "" };

/** @type {(selector: string) => HTMLAnchorElement[]} */
const links = all;
const tabs = links(".chooser [data-rules]").map((link) => ({ link, start: link.search }));

/**
 * @param {string} ruleSet
 * @param {string} start the tab's query when the page was rendered
 * @param {URLSearchParams} now
 */
function tabQuery(ruleSet, start, now) {
  const query = new URLSearchParams(left.get(ruleSet) ?? start);
  // A rule set that shows no seat says nothing about the seat.
  const said = carried.filter((name) => form.querySelector(`[name=${name}]:not([hidden] *)`));
  for (const name of said) query.delete(name);
  const hosts = new URLSearchParams(host);
  if (hosts.get("rules") === ruleSet) for (const [name, text] of hosts) query.set(name, text);
  for (const [name, text] of now) if (text && said.includes(name)) query.set(name, text);
  if (host) query.set("host", host);
  // A URL with tiles is explicit, so my rules must be spelled out in it.
  const hasValue = rules.page().valueNames.some((name) => query.has(name));
  return hasValue && !left.has(ruleSet) ? rules.withMine(query, ruleSet) : query;
}

/** @param {URLSearchParams} now */
function followInTabs(now) {
  // Kept out of the URL, which is shared, but a reload and Back still find it.
  if (String(left) !== (history.state?.left ?? "")) history.replaceState({ left: `${left}` }, "");
  const leaving = new URLSearchParams(left);
  leaving.set(rules.page().ruleSet, String(now));
  for (const { link, start } of tabs) {
    const query = link.matches("[aria-current]")
      ? now
      : tabQuery(link.dataset.rules ?? "", start, now);
    if (query !== now) query.set("left", String(leaving));
    link.search = String(query);
  }
}

/**
 * @param {URLSearchParams} now the form's query
 * @param {string} text its result, if that has come
 */
export function followForm(now, text) {
  now.delete("host");
  followInTabs(now);
  const query = new URLSearchParams(now);
  if (embedded) query.delete("theme");
  const path = `${location.pathname.replace("/embed/", "/")}?${query}`;
  shared = { url: location.origin + path, text };
  for (const link of links("[data-follow]")) link.search = String(query);
  for (const link of links("[data-pattern]")) {
    link.href = (link.dataset.pattern ?? "")
      .replace("{url}", encodeURIComponent(shared.url))
      .replace("{text}", encodeURIComponent(text));
  }
  for (const button of all("[data-share-link]")) button.dataset.copy = shared.url;
  for (const link of links("[data-qr]")) {
    link.search = String(new URLSearchParams({ path }));
    document.querySelector(".qr")?.setAttribute("src", link.href);
  }
}

/** What was set under other rule sets belongs to a hand that is now over. */
export function forgetOtherTabs() {
  left = new URLSearchParams();
}

/** @param {HTMLAnchorElement} link */
function toggleQrCode(link) {
  const shown = document.querySelector(".qr");
  const image = { className: "qr", src: link.href, alt: link.dataset.qr };
  if (shown) shown.remove();
  else link.parentElement?.after(Object.assign(new Image(), image));
}

document.addEventListener("click", (event) => {
  if (!(event.target instanceof Element)) return;
  if (event.target.closest("[data-share]")) navigator.share(shared).catch(() => {});
  const link = event.target.closest("a");
  if (link?.matches("[data-qr]")) {
    event.preventDefault();
    toggleQrCode(link);
  } else if (link?.matches(".chooser [data-rules][aria-current]")) {
    event.preventDefault();
  } else if (link?.matches(".embed :is(.chooser a, [data-replace])")) {
    // Following a link inside a frame would add to the host page's history.
    event.preventDefault();
    const url = new URL(link.href);
    if (host) url.searchParams.set("host", host);
    location.replace(url);
  }
});

for (const button of all("[data-share]")) button.hidden = !navigator.share;
