// Table rules in the browser. No other script reads or writes "my rules", which are saved for each
// rule set. A bare URL gets them, in the page that has loaded. An explicit URL has its own, and one
// line says so if they differ. Mine change only while they are in force, or by "Keep these".
import { all, byId, readJson, site } from "./site.js";
import { holdScripts, swapIn } from "./swap.js";

/**
 * @typedef {Record<string, string>} Rules texts by parameter name
 *
 * @typedef {object} InForce see calculator/web/table_rules.py
 * @property {Rules} table
 * @property {Rules} defaults
 * @property {string[]} unused
 * @property {string[]} invalid
 *
 * @typedef {object} PageRules see calculator/web/pages.py
 * @property {string} ruleSet
 * @property {boolean} guessed
 * @property {boolean} bare
 * @property {boolean} personal
 * @property {string[]} valueNames
 * @property {string[]} lacking
 * @property {InForce} inForce
 */

const MY_RULES = "table-rules";
const LAST_RULE_SET = "rule-set";
const UNUSABLE = "unusable-rules";
const embedded = document.documentElement.matches(".embed");
const canSave = !embedded && site.keep("can-save", true);

/** @type {PageRules} */
let page;
/** @type {InForce} what the latest answer was worked out under */
let shown;
/** @type {Rules} every rule that has been set, even if the present preset has it anyway */
let chosen;
/** @type {Map<string, string | undefined>} rules changed since that answer, and mine before */
const changed = new Map();
let mineInForce = false;
/** What a page does when all its rules are replaced at once. */
let onReplace = () => location.replace(`?${withRules(new URLSearchParams(location.search))}`);

/** @returns {Rules} */
function mine(ruleSet = page.ruleSet) {
  const saved = canSave ? site.recall(MY_RULES)?.[ruleSet] : null;
  return filtered(saved ?? {}, (_, text) => typeof text === "string");
}

/** @param {Record<string, string | undefined>} changes where undefined restores the default */
function save(changes) {
  site.keep(MY_RULES, { ...site.recall(MY_RULES), [page.ruleSet]: { ...mine(), ...changes } });
}

/**
 * @param {Rules} rules
 * @param {(name: string, text: string) => boolean} wanted
 */
function filtered(rules, wanted) {
  return Object.fromEntries(Object.entries(rules).filter(([name, text]) => wanted(name, text)));
}

/** @param {string} name */
const knows = (name) => Object.hasOwn(shown.defaults, name);
/** @param {string} name */
const shownText = (name) => shown.table[name] ?? shown.defaults[name];
const linkInForce = () => page.personal && canSave && !mineInForce;
const shownNames = () => Object.keys({ ...shown.defaults, ...shown.table });

function noteRuleSet() {
  if (page.personal) site.keep(LAST_RULE_SET, page.ruleSet);
}

/** Names my rules as they stand: a change to any of them may make another usable again. */
const version = () => JSON.stringify([page.ruleSet, mine()]);

/** Notes which of my rules the server has left out, since no URL then shows them. See `put`. */
function noteUnusable() {
  const leftOut = filtered(mine(), (name, text) => knows(name) && shownText(name) !== text);
  const names = Object.keys(leftOut).filter((name) => !(name in shown.table));
  if (names.length) site.keep(UNUSABLE, { [version()]: names });
}

function differsFromMine() {
  const unusable = site.recall(UNUSABLE)?.[version()] ?? [];
  const saved = filtered(mine(), (name) => !unusable.includes(name));
  return shownNames().some(
    (name) =>
      !shown.unused.includes(name) && shownText(name) !== (saved[name] ?? shown.defaults[name]),
  );
}

/**
 * Puts `rules` in a query. The server leaves out an optional rule that it cannot use, such as an
 * uma for four places at a table of three, where it would report one that was just typed.
 * @template {URLSearchParams | FormData} Query
 * @param {Query} query
 * @param {Rules} rules
 */
function put(query, rules, optional = Object.keys(rules)) {
  for (const [name, text] of Object.entries(rules)) query.set(name, text);
  if (optional.length) query.set("optional", optional.join());
  return query;
}

/**
 * Replaces a query's table rules with those now chosen.
 * @template {URLSearchParams | FormData} Query
 * @param {Query} query
 */
function withRules(query) {
  for (const name of shownNames()) query.delete(name);
  const settled = (/** @type {string} */ name) =>
    !changed.has(name) && !shown.invalid.includes(name);
  return put(query, chosen, Object.keys(chosen).filter(settled));
}

/** A link's rules, for a URL: where only mine differ from the default, that is spelled out too. */
function linkRules() {
  const defaults = filtered(shown.defaults, (name) => name in mine());
  return { ...defaults, ...shown.table, ...filtered(chosen, (name) => changed.has(name)) };
}

/** Says whose rules are in force. */
function render() {
  document.getElementById("link-rules")?.toggleAttribute("hidden", !linkInForce());
  const badge = document.getElementById("whose-rules");
  if (badge && page.personal && canSave) {
    badge.textContent = badge.dataset[mineInForce ? "mine" : "link"] ?? "";
    badge.hidden = mineInForce && !Object.keys(chosen).length;
  }
  carry(page.ruleSet || site.recall(LAST_RULE_SET), mineInForce ? {} : linkRules());
}

/**
 * Has the links to other places carry a rule set, and a link's rules. Mine need no carrying.
 * @param {string | null} ruleSet
 * @param {Rules} table
 */
function carry(ruleSet, table) {
  if (!ruleSet || embedded) return;
  /** @type {HTMLAnchorElement[]} */
  const links = all("a[data-keep-rules], [data-keep-rules] a");
  for (const link of links) {
    const named = new URLSearchParams(link.search).get("rules");
    if (link.closest("main") && named && named !== ruleSet) continue;
    const carried = page.lacking.includes(link.pathname) ? {} : table;
    link.search = String(new URLSearchParams({ rules: ruleSet, ...carried }));
  }
}

function useMine() {
  mineInForce = true;
  chosen = filtered(mine(), knows);
  changed.clear();
  shown.invalid = [];
  render();
}

function keepThese() {
  const valid = shownNames().filter((name) => !shown.invalid.includes(name));
  save(Object.fromEntries(valid.map((name) => [name, shown.table[name]])));
  chosen = { ...shown.table, ...filtered(chosen, (name) => changed.has(name)) };
  mineInForce = true;
  render();
}

/** Rules that are the same as mine are mine, however they came. */
function compare() {
  mineInForce = page.personal && canSave && !differsFromMine();
  if (mineInForce) chosen = filtered(mine(), knows);
  render();
}

/**
 * @param {string} name
 * @param {string} text
 * @param {boolean} byPlayer
 */
function change(name, text, byPlayer) {
  chosen[name] = text;
  if (!changed.has(name)) changed.set(name, mine()[name]);
  mineInForce &&= byPlayer;
  // Saved at once, since the player may leave before the answer comes.
  if (mineInForce) save({ [name]: text });
  render();
}

/** @param {InForce} answer to everything that has been changed so far */
function arrive(answer) {
  shown = answer;
  for (const [name, earlier] of changed) {
    const invalid = shown.invalid.includes(name);
    if (mineInForce) save({ [name]: invalid ? earlier : shown.table[name] });
    if (name in shown.table) chosen[name] = shown.table[name];
    else delete chosen[name];
  }
  changed.clear();
  noteRuleSet();
  if (!mineInForce) return compare();
  noteUnusable();
  render();
}

/**
 * Adds to a query what it needs to mean these rules after a reload, and to anyone else.
 * @param {URLSearchParams} query
 */
function explicit(query) {
  const [anyRule] = Object.keys(shown.defaults);
  const bare = ![...page.valueNames, ...shownNames()].some((name) => query.has(name));
  if (bare && anyRule) query.set(anyRule, shown.defaults[anyRule]);
  return query;
}

function readPage() {
  page = readJson("page-rules");
  shown = page.inForce;
  chosen = { ...shown.table };
}

export const rules = {
  /** Whether the page still shows an answer under rules that are not the chosen ones. */
  waiting: false,
  page: () => page,
  linkInForce,
  knows,
  change,
  arrive,
  withRules,
  explicit,
  /** @type {(query: URLSearchParams, ruleSet: string) => URLSearchParams} */
  withMine: (query, ruleSet) => put(query, mine(ruleSet)),
  /** @param {() => void} handler */
  onReplace(handler) {
    onReplace = handler;
  },
};

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof Element && target.matches("#link-rules button"))) return;
  if (target.id === "keep-these") keepThese();
  else {
    useMine();
    onReplace();
  }
  // The line has gone, and the focus with it.
  Object.assign(byId("main"), { tabIndex: -1 }).focus({ preventScroll: true });
});

// My rules may have changed in another tab, or in the page that Back has just left.
addEventListener("storage", ({ key }) => (key === MY_RULES || key === null) && compare());
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  noteRuleSet();
  if (!changed.size) compare();
});

/**
 * Fetches this page under my rules for `ruleSet`. If that fails, the page stays as it is.
 * @param {string} ruleSet
 */
async function replacePage(ruleSet) {
  carry(ruleSet, {});
  const query = put(new URLSearchParams(location.search), page.personal ? mine(ruleSet) : {});
  query.set("rules", ruleSet);
  if (!(await swapIn(`?${query}`))) return false;
  readPage();
  page.bare = true;
  return true;
}

async function start() {
  readPage();
  const isLive = Boolean(document.getElementById("live"));
  const undecided = page.bare ? page.guessed : !page.ruleSet && !location.search;
  const last = canSave && undecided && site.recall(LAST_RULE_SET);
  const ruleSet = all("[data-rules]").some((tab) => tab.dataset.rules === last)
    ? last
    : page.ruleSet;
  if (!page.guessed) noteRuleSet();

  // A live form can take other rules by itself, but not another rule set's controls.
  const replacing = ruleSet !== page.ruleSet || (page.bare && !isLive && differsFromMine());
  const releaseScripts = replacing ? holdScripts() : null;
  const replaced = replacing && (await replacePage(ruleSet));

  rules.waiting = page.bare && isLive && !replaced && differsFromMine();
  if (replaced || rules.waiting) useMine();
  else compare();
  if (replaced) noteUnusable();
  document.body.classList.toggle("unsettled", isLive && (replaced || rules.waiting));
  if (page.bare && !isLive && page.ruleSet) {
    const given = Object.fromEntries(new URLSearchParams(location.search));
    const query = new URLSearchParams({ ...given, rules: page.ruleSet, ...shown.table });
    query.delete("bare");
    history.replaceState(null, "", `?${explicit(query)}${location.hash}`);
  }
  releaseScripts?.();
}
start();
