// The entry form: its preview, the choices that cannot apply, and the frame that takes tiles.
import { site } from "../site/site.js";
import { sheet } from "./sheet.js";

(() => {
  const dialog = document.getElementById("tiles");
  const form = () => document.getElementById("entry-form");
  const all = (selector, root = form()) => [...root.querySelectorAll(selector)];
  const chosen = (name) => form().querySelector(`[name="${name}"]:checked`)?.value;
  const suffixOf = (input) => input.name.replace("usual", "");
  const leaderOf = (box) => {
    const name = box.closest("[data-follows]").dataset.follows;
    return form().querySelector(`[name="${name}"][value="${box.value}"]`);
  };
  let latest = 0;
  let scoring; // the suffix of the winner whose tiles are in the frame

  function narrowChoices() {
    const winners = all(".winner :checked").map((input) => input.value);
    for (const input of all(".discarder input:not([data-out])")) {
      input.disabled = winners.includes(input.value);
      if (input.disabled) input.checked = false;
    }
    for (const box of all("[data-follows] input")) {
      if (leaderOf(box).checked) box.checked = true;
    }
    // A value's amount may depend on whether the dealer won, and on a self-draw.
    for (const label of all("[data-amounts]:not([data-amounts=''])")) {
      const input = label.parentNode.querySelector("input");
      const deals = chosen(`winner${suffixOf(input)}`) === form().dataset.dealer;
      const amounts = label.dataset.amounts.split("|");
      const amount = amounts[2 * deals + (chosen("from") === "none")];
      label.textContent = amount || "–";
      input.disabled = !input.checked && !(chosen("from") ? amount : amounts.some(Boolean));
    }
  }

  async function preview() {
    const asked = form();
    const turn = ++latest;
    const body = new URLSearchParams(new FormData(asked));
    body.set("action", "preview");
    asked.classList.add("outdated");
    const answer = await sheet.ask(sheet.root.dataset.path, body).catch(() => null);
    if (turn !== latest || asked !== form()) return;
    const old = document.getElementById("preview");
    const fresh = answer?.parts.getElementById("preview");
    if (fresh) old.replaceWith(fresh);
    else {
      old.querySelector(".told").textContent = sheet.root.dataset.unpreviewed;
      for (const figure of all("dd", old)) figure.textContent = "–";
    }
    asked.classList.remove("outdated");
    site.announce(document.getElementById("preview").textContent);
  }

  // With it goes whatever it leaves empty, since a row of the keypad has a fixed height.
  function takeAway(element) {
    element.style.setProperty("display", "none", "important");
    const around = element.parentNode;
    if ([...around.children].every((child) => child.style.display)) takeAway(around);
  }

  function openTiles(suffix) {
    const [winner, from] = [chosen(`winner${suffix}`), chosen("from")];
    if (!winner || !from) return;
    const { frame: url, table, seats, known } = form().dataset;
    const query = new URLSearchParams(form().elements[`tiles${suffix}`].value);
    for (const rule of new URLSearchParams(table)) query.set(...rule);
    for (const ticked of all(`[name$="[]"][value="${winner}"]:checked`)) {
      query.set(ticked.name.slice(0, -2), "1");
    }
    query.set("seat", seats.split(" ")[winner]);
    query.set("win", from === "none" ? "self" : "discard");

    const frame = document.createElement("iframe");
    Object.assign(frame, { src: `${url}?${query}`, title: dialog.getAttribute("aria-label") });
    frame.addEventListener("load", () => {
      const inside = frame.contentDocument;
      if (!inside) return;
      const styles = { rel: "stylesheet", href: dialog.dataset.styles };
      inside.head.append(Object.assign(inside.createElement("link"), styles));
      const alreadySaid = known.split(" ").map((name) => `[data-control="${name}"]`);
      all(alreadySaid, inside).forEach(takeAway);
    });
    scoring = suffix;
    dialog.firstElementChild.replaceChildren(frame);
    dialog.returnValue = "";
    dialog.showModal();
  }

  dialog.addEventListener("close", () => {
    const inner = dialog.querySelector("iframe").contentDocument?.getElementById("live");
    if (dialog.returnValue === "use" && inner) {
      // The controls as they stand, since the frame's address may be one answer behind.
      const query = new URLSearchParams();
      for (const [name, value] of new FormData(inner)) {
        const control = inner.querySelector(`[data-control="${name}"]`);
        if (!control?.closest("#table-rules") && !control?.hidden) query.set(name, value);
      }
      form().elements[`tiles${scoring}`].value = query;
      preview();
    }
    dialog.firstElementChild.replaceChildren();
  });

  document.addEventListener("input", ({ target }) => {
    if (!form() || target.form !== form()) return;
    for (const box of all("[data-follows] input")) {
      if (leaderOf(box) === target) box.checked = target.checked;
    }
    narrowChoices();
    preview();
    if (target.matches(".values [value=other]")) {
      target.closest(".values").nextElementSibling.scrollIntoView({ block: "nearest" });
    }
    if (!target.closest(".winner, .discarder")) return;
    const waiting = all("[value=tiles]:checked").map(suffixOf);
    const empty = waiting.find((suffix) => !form().elements[`tiles${suffix}`].value);
    if (empty !== undefined) openTiles(empty);
  });

  document.addEventListener("click", ({ target }) => {
    if (target.matches("#entry-form [value=tiles]")) openTiles(suffixOf(target));
  });

  // The sheet may have changed under a half-filled form, or a new form may have choices that
  // its preview lacks: carried over from another, or made before this script arrived.
  let drawn;
  function arrive() {
    const stayed = form() === drawn;
    drawn = form();
    if (!drawn) return;
    narrowChoices();
    if (stayed || all(":checked").some((input) => !input.defaultChecked)) {
      drawn.setAttribute("data-touched", "");
      preview();
    }
  }
  sheet.root.addEventListener("sheet:shown", arrive);
  addEventListener("online", () => form()?.matches("[data-touched]") && preview());
  arrive();
})();
