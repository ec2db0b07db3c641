// Sends the form that starts a club, or that changes its rules.
import { answer, newId } from "../outbox/outbox.js";
import { fieldsOf, send, startTray } from "../outbox/tray.js";
import { forget } from "../sheet/recent.js";
import { byId } from "../site/site.js";
import { rememberClub } from "./mine.js";
import { ownZone } from "./zones.js";

export const form = /** @type {HTMLFormElement} */ (byId("start"));

/** @param {() => string} table the table rules, as a query */
export function sendOnSubmit(table) {
  const error = /** @type {HTMLElement} */ (form.querySelector(".error"));
  const button = /** @type {HTMLElement} */ (form.querySelector("button.primary"));
  const isNew = !form.matches("[data-changes-rules]");
  // The phone makes the key, so it knows the club's link even if no answer comes.
  const url = form.getAttribute("action") + (isNew ? `${newId()}/` : "");
  const id = newId();

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const fields = fieldsOf(form, button);
    const { ruleSet } = form.dataset;
    if (isNew) rememberClub({ id, path: url, writes: true, title: fields.name, rules: "", ruleSet });
    error.textContent = "";
    send(url, { ...fields, table: table(), id }, button.textContent ?? "");
  });

  startTray({
    url,
    onNews({ item, reply, failed }) {
      if (failed || item.id !== id) return;
      if (reply?.outcome === "saved") location.assign(reply.location ?? url);
      if (reply?.outcome !== "refused") return;
      error.textContent = reply.message ?? "";
      answer(id, null);
      if (isNew) forget(url);
    },
  });

  if (ownZone) document.getElementById("zone")?.setAttribute("value", ownZone);
  form.dataset.ready = "";
  // After Back, the same key would lead to the club that it has already started.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
}
