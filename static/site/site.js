// What every page can do: find elements, announce, remember, copy, and step a number.

/** @param {string} id of an element that the page always has */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} root
 * @returns {T[]}
 */
export const all = (selector, root = document) =>
  /** @type {T[]} */ ([...root.querySelectorAll(selector)]);

/** @param {string} id of a script element from Django's `json_script` */
export const readJson = (id) => JSON.parse(byId(id).textContent ?? "");

/** @param {HTMLInputElement} input */
export const isBox = (input) => input.type === "radio" || input.type === "checkbox";

/** Resolves once all of the page's own scripts have run. */
export const scriptsLoaded = new Promise((resolve) =>
  addEventListener("DOMContentLoaded", resolve),
);

/** @param {string} text for screen readers */
function announce(text) {
  byId("announce").textContent = text;
}

/**
 * Storage is denied in some frames and in-app browsers, and every page works without it.
 * @param {string} key
 */
function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 * @returns {boolean} whether it was stored
 */
function keep(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {HTMLElement} button
 * @param {string} text
 */
async function copy(button, text) {
  const { copied = "", copyByHand = "" } = document.body.dataset;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // The clipboard API is missing on plain HTTP, and may be denied in a frame.
    const box = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
    box.setAttribute("aria-label", copyByHand);
    button.after(box);
    box.select();
    if (!document.execCommand("copy")) {
      box.addEventListener("blur", () => box.remove());
      return announce(copyByHand);
    }
    box.remove();
    button.focus();
  }
  button.dataset.label ??= button.textContent ?? "";
  button.textContent = copied;
  announce(copied);
  setTimeout(() => button.replaceChildren(button.dataset.label ?? ""), 1500);
}

/**
 * @param {HTMLElement} stepper
 * @param {number} direction 1 or -1
 */
function step(stepper, direction) {
  const input = /** @type {HTMLInputElement} */ (stepper.querySelector("input"));
  const { least, most, step, ladder } = stepper.dataset;
  const typed = (input.value || input.placeholder).normalize("NFKC");
  const now = parseFloat(typed.replace("。", ".").replaceAll(",", "")) || 0;
  let next = direction * (Math.floor((direction * now) / Number(step)) + 1) * Number(step);
  if (ladder) {
    const rungs = ladder.split(" ").map(Number);
    const ahead = direction > 0 ? rungs : rungs.reverse();
    next = ahead.find((rung) => direction * rung > direction * now) ?? now;
  }
  input.value = String(Math.min(Math.max(next, Number(least)), Number(most)));
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

/** @param {EventTarget | null} target */
const stepperOf = (target) =>
  target instanceof Element ? /** @type {HTMLElement | null} */ (target.closest(".stepper")) : null;

document.addEventListener("click", ({ target }) => {
  const button = target instanceof Element && target.closest("button");
  if (!button) return;
  const stepper = stepperOf(button);
  if (stepper) step(stepper, Number(button.dataset.move));
  // An answer that is being replaced belongs to the previous inputs.
  if (button.dataset.copy && !button.matches(".stale #answer *")) copy(button, button.dataset.copy);
  if (button.matches("[data-reload]")) location.reload();
});

document.addEventListener("keydown", (event) => {
  const direction = { ArrowUp: 1, ArrowDown: -1 }[event.key];
  const stepper = stepperOf(event.target);
  if (direction && stepper && !event.isComposing) {
    event.preventDefault();
    step(stepper, direction);
  }
});

// On a phone, tapping a number should let you type over it.
document.addEventListener("focusin", ({ target }) => {
  if (target instanceof HTMLInputElement && stepperOf(target)) target.select();
});

export const site = { announce, recall, keep, copy };
