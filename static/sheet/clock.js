// The round clock. The server says how long is left, so phones agree even if their own clocks don't.
import { root } from "./page.js";

let shownAt = Date.now();

function tick() {
  for (const clock of root.querySelectorAll("time[data-seconds-left]")) {
    const elapsed = (Date.now() - shownAt) / 1000;
    const left = Math.max(0, Math.ceil(Number(clock.getAttribute("data-seconds-left")) - elapsed));
    clock.textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    if (!left && !clock.matches(".up")) root.dispatchEvent(new Event("sheet:time-up"));
    clock.classList.toggle("up", !left);
  }
}

root.addEventListener("sheet:shown", () => {
  shownAt = Date.now();
  tick();
});
setInterval(tick, 500);
