// Tells a browser that is too old so, in syntax that any browser can read. Each test is a feature that the pages need.
(function () {
  var canDraw = window.CSS && CSS.supports("width", "1cqw") && CSS.supports("color", "color-mix(in srgb, red, red)");
  if (canDraw && matchMedia("(width >= 0px)").matches && "toSorted" in []) return;

  /** @param {Record<string, string>} entries a language's catalogue */
  function explain(entries) {
    /** @param {string} english */
    function t(english) {
      return entries[english] || english;
    }
    document.body.innerHTML = "<h1></h1><p></p>";
    document.body.children[0].textContent = t("This browser is too old for Reverie");
    document.body.children[1].textContent = t(
      "Reverie needs Safari 16.4 (iOS 16.4 on an iPhone or iPad), Chrome or Edge 111, Firefox 115, or anything newer. Update this browser, or open the same address in another."
    );
  }

  var here = /** @type {HTMLScriptElement} */ (document.currentScript || { src: "static/" }).src;
  var language = String(navigator.language).split("-")[0];
  document.head.innerHTML = '<title>Reverie</title><meta name="viewport" content="width=device-width">';
  explain({});
  if (language === "en") return;
  var request = new XMLHttpRequest();
  request.open("GET", here.replace(/[^/]*$/, "text/languages/" + language + ".json"));
  request.onload = function () {
    if (request.status !== 200) return;
    document.documentElement.lang = language;
    explain(JSON.parse(request.responseText));
  };
  request.send();
})();
