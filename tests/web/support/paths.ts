import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('../../..', import.meta.url));

export const sourcePath = (path: string) => resolve(root, path);
export const buildPath = (path: string) =>
  resolve(root, process.env.BSX_BUILD_DIR ?? 'build', path);
