// The score boxes: a sign button for keypads without a minus, and Enter for the next box.
import { live } from "../site/live.js";

{
  const boxes = [...live.form.querySelectorAll(".box input")];

  live.form.addEventListener("click", ({ target }) => {
    if (!target.matches("[data-negate]")) return;
    const box = target.previousElementSibling;
    box.value = /^[-−－]/.test(box.value) ? box.value.slice(1) : `-${box.value}`;
    if (box.value === "-") box.focus();
    live.refresh();
  });

  for (const [index, box] of boxes.entries()) {
    box.addEventListener("focus", () => box.value !== "-" && box.select());
    box.addEventListener("keydown", ({ key, isComposing }) => {
      if (key !== "Enter" || isComposing) return;
      const next = boxes[index + 1];
      if (next?.offsetParent) next.focus();
      else box.blur();
    });
  }

  function follow(state) {
    const query = new URLSearchParams(state.query);
    // With three players the server moves a fourth seat or place to the third.
    for (const name of ["player", "dealer", "place"]) {
      if (query.has(name)) live.set(name, query.get(name));
    }
    // The other page opens on the same scores and table rules.
    const carried = new URLSearchParams(state.table);
    for (const name of ["scores", "sticks"]) if (query.has(name)) carried.set(name, query.get(name));
    for (const link of document.querySelectorAll("[data-carry]")) link.search = carried;
  }
  live.form.addEventListener("live:answer", ({ detail }) => follow(detail));
  follow(JSON.parse(document.getElementById("state").textContent));
}
