// Shows each example hand as it comes near the screen: a thousand tiles at once hold up a phone.
// Until then it lies in a <noscript>, whose markup is only text where scripts run.

/** @param {Element} card */
function showHand(card) {
  const hand = card.querySelector("noscript");
  if (hand) hand.outerHTML = hand.textContent ?? "";
}

// The cards are watched, and not the hands, since the browser skips what is inside a distant card.
const cards = document.querySelectorAll(".entry, .example");
const nearScreen = new IntersectionObserver(
  (changes) => {
    for (const { target, isIntersecting } of changes) if (isIntersecting) showHand(target);
  },
  { rootMargin: "100% 0px" },
);
for (const card of cards) nearScreen.observe(card);
addEventListener("beforeprint", () => cards.forEach(showHand));
