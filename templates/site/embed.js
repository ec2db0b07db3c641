// Keeps each embedded mahjong calculator as tall as its content, and its result in view.
(() => {
  const origin = new URL(document.currentScript.src).origin;
  const frames = () => [...document.querySelectorAll("iframe")];
  const tellEach = (message) => {
    for (const frame of frames()) {
      if (frame.src.startsWith(`${origin}/`)) frame.contentWindow?.postMessage(message(frame), "*");
    }
  };
  const tellScroll = () =>
    tellEach((frame) => ({ mahjongScrolled: Math.max(0, -frame.getBoundingClientRect().top) }));

  addEventListener("message", (event) => {
    const height = Number(event.data?.mahjongHeight);
    const frame = frames().find((each) => each.contentWindow === event.source);
    if (event.origin === origin && frame && height > 0) {
      frame.style.boxSizing = "content-box";
      frame.style.height = `${height}px`;
      tellScroll();
    }
  });
  addEventListener("scroll", tellScroll, { capture: true, passive: true });
  // A calculator that loaded before this script has reported to nobody.
  tellEach(() => "mahjongHeight");
})();
