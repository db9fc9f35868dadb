// For all the project's JavaScript. scripts/lint runs it from the top of the checkout.
import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['build/'] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: 'error',
      'max-len': ['error', 100],
      'max-lines-per-function': ['error', 45],
      'no-shadow': 'error',
      'no-var': 'error',
      'prefer-const': 'error',
    },
  },
  {
    files: ['web/**'],
    languageOptions: {
      globals: {
        ...globals.browser,
        OPENS_FILES: false,
        PRINTS: false,
        TEMPLATE: false,
        shim: false,
      },
    },
  },
  { files: ['scripts/**'], languageOptions: { globals: globals.node } },
  // Tests send functions to the page.
  { files: ['tests/**'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
