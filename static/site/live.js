// The live form: every change asks the server, and nothing here computes an amount.
// Another script may change inputs and call live.refresh(), and hears "live:answer" on the form.
import { site } from "./site.js";

export const live = (() => {
  const form = document.getElementById("live");
  const answer = document.getElementById("answer");
  const all = (selector, root = document) => [...root.querySelectorAll(selector)];
  const tableNames = all("#table-rules [name]:not(button)").map((input) => input.name);
  let state;
  let tableChanged = false;
  let focusedPick;

  function set(name, value) {
    const inputs = [...form.elements].filter((input) => input.name === name);
    const boxes = inputs.filter((input) => input.matches("[type=radio],[type=checkbox]"));
    for (const box of boxes) box.checked = box.value === value;
    if (!boxes.length && inputs[0]) inputs[0].value = value;
  }

  // As if the player had set it, so a table rule is remembered.
  function pick(name, text) {
    set(name, text);
    tableChanged ||= tableNames.includes(name);
  }

  const value = (name) => new FormData(form).getAll(name).pop();

  // What belongs to the old inputs is dimmed, and cannot be copied, until the new answer comes.
  const outdate = () => document.body.classList.add("stale");

  function refresh() {
    outdate();
    htmx.trigger(form, "refresh");
  }

  // Other places have table rules of their own, which stay unless the preset has changed.
  function remember() {
    const known = state.basis ? {} : site.tableRules(form.dataset.rules);
    for (const name of tableNames) delete known[name];
    site.keepTableRules(form.dataset.rules, { ...known, ...state.table });
    if (!document.documentElement.matches(".embed")) site.prepareForOffline();
    tableChanged = false;
  }

  function showControls() {
    for (const control of all("[data-control]", form)) {
      const name = control.dataset.control;
      const error = state.errors[name];
      control.hidden = state.hidden.includes(name);
      control.querySelector(".error").textContent = error ?? "";
      for (const input of all("input[placeholder]", control)) {
        input.setAttribute("aria-invalid", Boolean(error));
        if (state.defaults && name in state.defaults) input.placeholder = state.defaults[name];
      }
    }
    for (const button of all(".shortcuts button, .overview button")) {
      const picked = [...new URLSearchParams(button.value)];
      button.setAttribute("aria-pressed", picked.every(([name, text]) => value(name) === text));
    }
  }

  function followLinks() {
    const shared = new URLSearchParams(state.query);
    shared.delete("theme");
    const path = location.pathname.replace("/embed/", "/");
    const url = `${location.origin}${path}?${shared}`;
    for (const link of all("[data-follow]")) link.search = shared;
    for (const link of all("[data-pattern]")) {
      link.href = link.dataset.pattern
        .replace("{url}", encodeURIComponent(url))
        .replace("{text}", encodeURIComponent(state.result));
    }
    for (const button of all("[data-share-link]")) button.dataset.copy = url;
    for (const link of all("[data-qr]")) {
      link.search = new URLSearchParams({ path: `${path}?${shared}` });
      document.querySelector(".qr")?.setAttribute("src", link.href);
    }
    // A link with tiles means the same to everyone, so remembered rules must be spelled out.
    for (const link of all(".chooser [data-rules]")) {
      const query = new URLSearchParams({ rules: link.dataset.rules });
      const now = new URLSearchParams(state.query);
      for (const name of ["win", "hand", "theme"]) if (now.get(name)) query.set(name, now.get(name));
      if (query.has("hand")) {
        for (const rule of Object.entries(site.tableRules(link.dataset.rules))) query.set(...rule);
      }
      link.search = query;
    }
  }

  function arrive() {
    state = JSON.parse(document.getElementById("state").textContent);
    if (state.basis) {
      for (const entry of Object.entries({ ...state.values, basis: state.basis })) set(...entry);
    }
    for (const [id, text] of Object.entries(state.texts)) {
      const element = document.getElementById(id);
      if (element) element.textContent = text;
    }
    showControls();
    followLinks();
    document.body.classList.remove("stale");
    form.dispatchEvent(new CustomEvent("live:answer", { detail: state }));
  }

  form.addEventListener("htmx:afterRequest", ({ detail }) => {
    if (!detail.successful || detail.xhr.getResponseHeader("HX-Redirect")) return;
    arrive();
    if (tableChanged && !tableNames.some((name) => name in state.errors)) remember();
    document.title = state.result || form.dataset.title;
    site.announce(state.result || Object.values(state.errors).join(" "));
    if (focusedPick && document.activeElement === document.body) {
      all("[name=pick]").find((each) => each.value === focusedPick)?.focus({ preventScroll: true });
    }
    focusedPick = null;
  });

  for (const failure of ["sendError", "responseError", "timeout"]) {
    form.addEventListener(`htmx:${failure}`, () => {
      answer.replaceChildren(document.getElementById("failure").content.cloneNode(true));
      for (const marked of all(".reference [aria-current]")) marked.removeAttribute("aria-current");
      state.result = "";
      document.title = form.dataset.title;
      document.body.classList.remove("stale");
      site.announce(answer.querySelector("p").textContent);
    });
  }

  function changed(event) {
    tableChanged ||= tableNames.includes(event.target.name);
    if (event.isComposing) outdate();
    else refresh();
  }
  form.addEventListener("input", changed);
  form.addEventListener("compositionend", changed);

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (event.submitter?.name === "pick") {
      focusedPick = event.submitter.value;
      for (const pair of new URLSearchParams(focusedPick)) pick(...pair);
    }
    refresh();
  });

  document.addEventListener("click", (event) => {
    const control = event.target.closest("a, button");
    if (control?.matches("[data-retry]")) refresh();
    if (control?.matches("[data-share]")) {
      const url = document.querySelector("[data-share-link]").dataset.copy;
      navigator.share({ text: state.result, url }).catch(() => {});
    }
    if (control?.matches("[data-qr]")) {
      event.preventDefault();
      const image = { className: "qr", src: control.href, alt: control.dataset.qr };
      const shown = document.querySelector(".qr");
      if (shown) shown.remove();
      else control.parentNode.after(Object.assign(new Image(), image));
    }
    // Following a link inside a frame would add to the host page's history.
    if (control?.matches(".embed .chooser a")) {
      event.preventDefault();
      location.replace(control.href);
    }
  });
  if (navigator.share) for (const button of all("[data-share]")) button.hidden = false;

  // Leaving cancels a request, and Back may restore the page just as it was left.
  addEventListener("pageshow", ({ persisted }) => persisted && refresh());
  addEventListener("online", () => answer.querySelector("[data-retry]") && refresh());

  // Inputs can be changed before this script arrives.
  const touched = [...form.elements].some((input) =>
    input.matches("[type=radio],[type=checkbox]")
      ? input.checked !== input.defaultChecked
      : input.matches("input") && input.value !== input.defaultValue,
  );
  const remembered = new URLSearchParams(site.tableRules(form.dataset.rules));
  arrive();
  if ("bare" in form.dataset && String(remembered)) {
    outdate();
    const query = new URLSearchParams(state.query);
    for (const rule of remembered) query.set(...rule);
    location.replace(`?${query}`);
  } else if (touched) {
    addEventListener("load", refresh);
  }

  return { form, set, pick, value, refresh };
})();
