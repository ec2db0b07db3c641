// The front page: the table rules are the live form's, and the start form takes them along.
import { site } from "../site/site.js";
import { live } from "../site/live.js";

(() => {
  const start = document.getElementById("start");

  function showPlayers() {
    const players = Number(document.getElementById("players").value);
    for (const box of players ? document.querySelectorAll("[data-player]") : []) {
      box.hidden = box.dataset.player > players;
    }
  }
  live.form.addEventListener("live:answer", showPlayers);

  // Names lie inside the live form on the page, but are no part of its question.
  const names = document.querySelector(".names");
  for (const type of ["input", "compositionend"]) {
    names?.addEventListener(type, (event) => event.stopPropagation());
  }
  names?.addEventListener("keydown", (event) => {
    const next = event.target.parentNode.nextElementSibling;
    if (event.key === "Enter" && !event.isComposing && next && !next.hidden) {
      event.preventDefault();
      next.querySelector("input").focus();
    }
  });

  // Choosing a rule set loads another page, which should keep what has been typed.
  const boxes = [...document.querySelectorAll(".names input")];
  const typed = site.recall("names") ?? [];
  if (!boxes.some((box) => box.value)) boxes.forEach((box, index) => (box.value = typed[index] ?? ""));
  names?.addEventListener("input", () => site.keep("names", boxes.map((box) => box.value)));

  start.addEventListener("submit", () => {
    start.elements.table.value = new URLSearchParams(new FormData(live.form));
  });

  // After Back, the same token would lead to the sheet that it has already started.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
})();
