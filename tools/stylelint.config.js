// Holds the client's styles to the browsers in package.json.

/** A browser without one of these loses only a nicety. */
const HARMLESS = [
  ..."field-sizing forced-color-adjust resize scrollbar-width text-size-adjust text-wrap".split(" "),
  ..."-webkit-tap-highlight-color -webkit-touch-callout color-scheme.only_light color-scheme.only_dark".split(" "),
].map((name) => `properties.${name}`);
/** Each engine has its own name for these, and ignores the others'. */
const ENGINES_OWN = ["-webkit-progress-bar", "-webkit-progress-value", "-moz-progress-bar"].map(
  (name) => `selectors.${name}`,
);

export default {
  plugins: ["stylelint-browser-compat"],
  rules: {
    "plugin/browser-compat": [
      true,
      { allow: { features: [...HARMLESS, ...ENGINES_OWN], prefix: true, partialImplementation: true } },
    ],
    // What the plugin cannot see.
    "max-nesting-depth": 0,
    "selector-pseudo-class-disallowed-list": ["has"],
    "function-disallowed-list": ["light-dark"],
    "declaration-property-value-allowed-list": { "text-decoration": ["none", "underline", "line-through"] },
    "declaration-property-value-disallowed-list": { "/./": [/\bsafe /, /gradient\(in /] },
  },
};
