// Holds the client's scripts to the browsers in package.json. It cannot see methods, which tsc holds by its types.

import compat from "eslint-plugin-compat";

export default [
  compat.configs["flat/recommended"],
  { languageOptions: { ecmaVersion: 2022 } },
  { files: ["**/old-browser.js"], languageOptions: { ecmaVersion: 5, sourceType: "script" } },
];
