import js from "@eslint/js";

export default [
  js.configs.recommended,
  // The type checker knows which names exist, in a page and under Node.js.
  { rules: { "no-undef": "off", eqeqeq: "error", "prefer-const": "error" } },
];
