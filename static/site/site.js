// What every page can do: copy, step a number, announce, remember, report its height.
export const site = {
  announce(text) {
    document.getElementById("announce").textContent = text;
  },

  // Storage is refused in some frames and private windows; the page works without it.
  recall(key) {
    try {
      return JSON.parse(localStorage.getItem(key));
    } catch {
      return null;
    }
  },
  keep(key, value) {
    try {
      localStorage.setItem(key, JSON.stringify(value));
    } catch {}
  },
  tableRules: (rules) => site.recall("table-rules")?.[rules] ?? {},
  keepTableRules(rules, table) {
    site.keep("table-rules", { ...site.recall("table-rules"), [rules]: table });
  },

  // Has the point tables kept for when there is no connection (templates/pay/worker.js).
  prepareForOffline() {
    const query = new URLSearchParams({ lang: document.documentElement.lang.toLowerCase() });
    for (const [rules, table] of Object.entries(site.recall("table-rules") ?? {})) {
      query.set(rules, new URLSearchParams(table));
    }
    navigator.serviceWorker?.register(`/worker.js?${query}`).catch(() => {});
  },

  async copy(button, text) {
    const { copied, copyByHand } = document.body.dataset;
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
        return site.announce(copyByHand);
      }
      box.remove();
      button.focus();
    }
    button.dataset.label ??= button.textContent;
    button.textContent = copied;
    site.announce(copied);
    setTimeout(() => (button.textContent = button.dataset.label), 1500);
  },

  step(input, direction) {
    const { least, most, step, ladder } = input.closest(".stepper").dataset;
    const typed = (input.value || input.placeholder).normalize("NFKC");
    const now = parseFloat(typed.replace("。", ".").replaceAll(",", "")) || 0;
    const rungs = ladder.split(" ").map(Number);
    let next = direction * (Math.floor((direction * now) / step) + 1) * step;
    if (ladder) {
      const ahead = direction > 0 ? rungs : rungs.reverse();
      next = ahead.find((rung) => direction * rung > direction * now) ?? now;
    }
    input.value = Math.min(Math.max(next, least), most);
    input.dispatchEvent(new Event("input", { bubbles: true }));
  },
};

document.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (button?.dataset.copy) site.copy(button, button.dataset.copy);
  if (button?.matches("[data-reload]")) location.reload();
  if (button?.dataset.move) site.step(button.parentNode.querySelector("input"), +button.dataset.move);
});

document.addEventListener("keydown", (event) => {
  const direction = { ArrowUp: 1, ArrowDown: -1 }[event.key];
  if (direction && !event.isComposing && event.target.matches(".stepper input")) {
    event.preventDefault();
    site.step(event.target, direction);
  }
});

// On a phone, tapping a number should let you type over it.
document.addEventListener("focusin", ({ target }) => {
  if (target.matches(".stepper input")) target.select();
});

document.addEventListener("change", ({ target }) => {
  if (target.form?.matches("[data-submit-on-change]")) target.form.requestSubmit();
});

if (document.documentElement.matches(".embed")) {
  // The root's own box, because scrollHeight never shrinks.
  const report = () => {
    const mahjongHeight = Math.ceil(document.documentElement.getBoundingClientRect().height);
    parent.postMessage({ mahjongHeight }, "*");
  };
  new ResizeObserver(report).observe(document.documentElement);
  addEventListener("message", ({ data }) => data === "mahjongHeight" && report());
} else {
  // On first use, not on load: a visitor who only looks downloads nothing more.
  addEventListener("click", site.prepareForOffline, { once: true });
}
