// Tells a browser that is too old so, in syntax that any browser can read. Each test is a feature that the pages need.
(function () {
  var canDraw = window.CSS && CSS.supports("width", "1cqw") && CSS.supports("color", "color-mix(in srgb, red, red)");
  if (canDraw && matchMedia("(width >= 0px)").matches && "toSorted" in []) return;
  document.head.innerHTML = '<title>Reverie</title><meta name="viewport" content="width=device-width">';
  document.body.innerHTML =
    "<h1>This browser is too old for Reverie</h1>" +
    "<p>Reverie needs Safari 16.4 (iOS 16.4 on an iPhone or iPad), Chrome or Edge 111, Firefox 115, or anything newer. " +
    "Update this browser, or open the same address in another.</p>";
})();
