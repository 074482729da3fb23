// Holds the client's scripts to the browsers in package.json. tsc does the same for methods, by the types that it is given.

import compat from "eslint-plugin-compat";

export default [
  compat.configs["flat/recommended"],
  { languageOptions: { ecmaVersion: 2022 } },
  { files: ["**/old-browser.js"], languageOptions: { ecmaVersion: 5, sourceType: "script" } },
];
