import { readFileSync } from 'node:fs';
import { defineConfig } from 'vite';
import manifest from './package.json';

/** The licences of the libraries in the bundle, which ask to be passed on with it. */
const licences = {
  name: 'licences',
  generateBundle() {
    const source = Object.keys(manifest.dependencies)
      .map((name) => `${name}\n\n${readFileSync(`node_modules/${name}/LICENSE`, 'utf8')}`)
      .join('\n\n');
    this.emitFile({ type: 'asset', fileName: 'licences.txt', source });
  },
};

export default defineConfig({
  // Relative addresses, so that a proxy can put the site under any path.
  base: './',
  plugins: [licences],
  build: {
    outDir: '../build/www',
    emptyOutDir: true,
    reportCompressedSize: false,
    target: 'es2022',
  },
});
