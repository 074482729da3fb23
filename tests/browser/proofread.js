// Run in a page that is in the pseudo-language. It lists any English that a player would see or hear, and any text
// that is cut off or spills out of its place.
() => {
  // Notation, keys and addresses stay as they are, and so does whatever says that it is in another language.
  const UNTRANSLATED = "code, pre, kbd, textarea, noscript, script, style, [translate=no], body [lang]";
  // Addresses, proper names and the codes of cards.
  const NOT_ENGLISH = /https?:\S+|Reverie|Emlékek|Chrome|Linux|Mac|Windows|\b[A2-9TJQKCP][MSWLYKHDC]{1,3}\b/g;
  const faults = new Set();

  const describe = (element) => [element.parentElement, element].map((each) => [each.localName, ...each.classList].join(".")).join(" > ");
  const report = (fault, element, text) => faults.add(`${fault} in ${describe(element)}: ${text.trim().slice(0, 80)}`);
  const isEnglish = (text) => /[A-Za-z]{2}/.test(text.replace(NOT_ENGLISH, ""));
  const isShown = (element) => (element.closest("select") ?? element).checkVisibility({ visibilityProperty: true });

  function checkFit(element, node) {
    const range = new Range();
    range.selectNodeContents(node);
    const text = range.getBoundingClientRect();
    if (text.width === 0 || element.closest(".card")) return;
    // A line's box is taller than its letters.
    const leading = parseFloat(getComputedStyle(element).fontSize) * 0.35;
    let [scrollsAcross, scrollsDown] = [false, false];
    for (let holder = element; holder !== document.body; holder = holder.parentElement) {
      const [box, style] = [holder.getBoundingClientRect(), getComputedStyle(holder)];
      if (style.display === "contents") continue;
      if (box.width <= 1 && style.overflowX !== "visible") return; // it is only for screen readers
      scrollsAcross ||= /auto|scroll/.test(style.overflowX) && holder.matches("pre, table, [tabindex]:not(article)");
      scrollsDown ||= /auto|scroll/.test(style.overflowY);
      const isFrame = holder.matches("button:not(.piece-button), .button, .panel, dialog, th, td");
      const outAcross = !scrollsAcross && (text.left < box.left - 1 || text.right > box.right + 1);
      const outDown = !scrollsDown && (text.top + leading < box.top || text.bottom - leading > box.bottom);
      if ((outAcross && style.overflowX !== "visible") || (outDown && style.overflowY !== "visible")) {
        return report("cut off", element, node.data);
      }
      if (isFrame && (outAcross || outDown)) return report("spills", element, node.data);
      if (style.position === "fixed") break;
    }
    if (!scrollsAcross && (text.left < -1 || text.right > innerWidth + 1)) report("off the screen", element, node.data);
  }

  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let node = texts.nextNode(); node; node = texts.nextNode()) {
    const element = node.parentElement;
    if (!node.data.trim() || !isShown(element)) continue;
    if (!element.closest(UNTRANSLATED) && isEnglish(node.data)) report("English", element, node.data);
    checkFit(element, node);
  }
  for (const name of ["aria-label", "aria-description", "aria-valuetext", "aria-roledescription", "title", "alt", "placeholder"]) {
    for (const element of document.querySelectorAll(`body [${name}]`)) {
      const text = element.getAttribute(name);
      if (!element.closest("[translate=no]") && isEnglish(text)) report(`English ${name}`, element, text);
    }
  }
  for (const element of document.querySelectorAll("body *")) {
    for (const part of ["::before", "::after"]) {
      const [, text = ""] = /^"(.*)"$/.exec(getComputedStyle(element, part).content) ?? [];
      if (isEnglish(text)) report(`English ${part}`, element, text);
    }
  }
  if (isEnglish(document.title)) faults.add(`English in the tab: ${document.title}`);
  if (document.documentElement.scrollWidth > innerWidth) faults.add("the page scrolls sideways");
  return [...faults];
}
