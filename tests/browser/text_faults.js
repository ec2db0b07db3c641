// Lists the text on a page that is cut off, overlaps other text, or breaks inside a figure.
() => {
  const faults = new Set();
  const say = (fault, { text, element }) => {
    const named = element.closest("[class], [id]");
    faults.add(`${fault}: "${text.trim().slice(0, 30)}" in ${named?.className || `#${named?.id}`}`);
  };
  const ancestors = (element) => (element ? [element, ...ancestors(element.parentElement)] : []);

  // Each line of text, less the blank space that a font leaves above and below its letters.
  const lines = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const [element, text] = [node.parentElement, node.data];
    const visible = element.checkVisibility({ visibilityProperty: true, opacityProperty: true });
    if (!text.trim() || !visible || element.closest(".unseen, .skip, option, textarea")) continue;
    const range = new Range();
    for (const figure of element.closest("pre, code, .link") ? [] : text.matchAll(/[+−]?\d[\d,.]*\d/g)) {
      range.setStart(node, figure.index);
      range.setEnd(node, figure.index + figure[0].length);
      const tops = [...range.getClientRects()].filter((box) => box.width).map((box) => box.top);
      if (new Set(tops).size > 1) say("broken figure", { text: figure[0], element });
    }
    range.selectNodeContents(node);
    for (const { left, right, top, bottom, width, height } of range.getClientRects()) {
      const blank = height / 4;
      if (width) lines.push({ node, element, text, left, right, top: top + blank, bottom: bottom - blank });
    }
  }

  const beyond = (line, box) =>
    Math.max(box.left - line.left, line.right - box.right, box.top - line.top, line.bottom - box.bottom) > 1.5;
  for (const line of lines) {
    const styled = ancestors(line.element).map((element) => [element, getComputedStyle(element)]);
    // Text in a floating bar or menu, or in a box that scrolls, is meant to pass over other text.
    const floats = ([, { position, backgroundColor }]) =>
      /fixed|sticky/.test(position) || (position === "absolute" && backgroundColor.startsWith("rgb("));
    const scrolls = ([, style]) => /auto|scroll/.test(style.overflowX);
    line.layer = styled.find((each) => floats(each) || scrolls(each))?.[0];
    for (const [element, style] of styled) {
      if (scrolls([element, style])) break;
      const box = element.getBoundingClientRect();
      // An ellipsis may shorten a name, but never a figure.
      if (style.textOverflow === "ellipsis" && !/\d/.test(line.text)) line.right = Math.min(line.right, box.right);
      const bounded = style.overflowX !== "visible" || element.matches("button, .segments > *, th, td");
      if (bounded && beyond(line, box)) say("cut off", line);
      if (element === document.body && (line.left < -1 || line.right > innerWidth + 1)) say("off screen", line);
    }
  }

  lines.sort((one, other) => one.top - other.top);
  lines.forEach((line, index) => {
    for (let next = index + 1; lines[next]?.top < line.bottom - 1; next++) {
      const other = lines[next];
      const shared = Math.min(line.right, other.right) - Math.max(line.left, other.left);
      if (shared > 1.5 && line.node !== other.node && line.layer === other.layer) say("overlap", line);
    }
  });

  for (const element of document.querySelectorAll("input[inputmode]")) {
    if (element.scrollWidth > element.clientWidth + 1) say("cut off", { text: element.value, element });
  }
  if (document.documentElement.scrollWidth > innerWidth) faults.add("the page scrolls sideways");
  return [...faults];
}
