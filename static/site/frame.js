// An embedded calculator's side of its talk with the host page (templates/site/embed.js).
const root = document.documentElement;

function reportHeight() {
  // The root's own box, because scrollHeight never shrinks.
  parent.postMessage({ mahjongHeight: Math.ceil(root.getBoundingClientRect().height) }, "*");
}
new ResizeObserver(reportHeight).observe(root);

addEventListener("message", ({ data }) => {
  if (data === "mahjongHeight") reportHeight();
  // A frame as tall as its content never scrolls, so the result follows the host's scrolling.
  if (Number.isFinite(data?.mahjongScrolled)) {
    root.style.setProperty("--scrolled", `${data.mahjongScrolled}px`);
  }
});
