// The page that starts a club, or changes its rules. The table rules are the live form's.
import { live } from "../site/live.js";
import { all, site } from "../site/site.js";
import { listClubs } from "./mine.js";
import { form, sendOnSubmit } from "./starting.js";

// Choosing a rule set loads another page, which should keep what has been typed.
for (const box of /** @type {HTMLInputElement[]} */ (all("#name, #names"))) {
  const key = `club-${box.id}`;
  box.value ||= site.recall(key) ?? "";
  box.addEventListener("input", () => site.keep(key, box.value));
  form.addEventListener("submit", () => site.keep(key, ""));
}

listClubs();
sendOnSubmit(() => String(live.query()));
