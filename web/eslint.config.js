// `npm run lint` runs from the repository's root, since ESLint looks at nothing above its folder.
import js from '@eslint/js';
import ts from 'typescript-eslint';

export default ts.config(js.configs.recommended, {
  files: ['**/*.ts'],
  extends: [ts.configs.strictTypeChecked, ts.configs.stylisticTypeChecked],
  languageOptions: { parserOptions: { projectService: true } },
  rules: {
    '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
    '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    eqeqeq: 'error',
  },
});
