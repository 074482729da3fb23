// Says so, and tries again, when the client's own files do not load: the site is half uploaded, or the connection broke.
// The build writes this into the page itself, with the translations of its sentences as TRANSLATIONS.
(() => {
  const RETRY_MS = 5000;

  /** @type {Record<string, Record<string, string>>} by language, and then by English sentence */
  const TRANSLATIONS = {};
  const language = navigator.languages.map((tag) => tag.split("-")[0]).find((code) => code === "en" || code in TRANSLATIONS);
  const t = (/** @type {string} */ english) => TRANSLATIONS[language ?? "en"]?.[english] ?? english;

  // The client's first act is to replace this element.
  const untouchedMain = () => document.querySelector("main > noscript")?.parentElement;

  /** @param {Event} event */
  function explain({ target }) {
    const main = untouchedMain();
    const isScript = target === window || target instanceof HTMLScriptElement;
    if (!isScript || !main || main.querySelector("h1")) return;
    const title = Object.assign(document.createElement("h1"), { textContent: t("Reverie could not be loaded") });
    const text = document.createElement("p");
    text.textContent = t("The download broke off, or the site is being updated. Reverie keeps trying.");
    main.lang = language ?? "en";
    main.append(title, text);
    setTimeout(() => untouchedMain() && location.reload(), RETRY_MS);
  }

  addEventListener("error", explain, true);
  addEventListener("unhandledrejection", explain);
})();
