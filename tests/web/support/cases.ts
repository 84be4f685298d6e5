// What cases.cpp prints.
import { execFileSync } from 'node:child_process';
import { buildPath } from './paths';

interface FileCase {
  text: string;
  hex: string | null;
  covers?: boolean;
}

export const cases = JSON.parse(
  execFileSync(buildPath('tests/web_cases'), { encoding: 'utf8', maxBuffer: 1 << 24 }),
) as {
  streams: { stream: string; tokens: object[]; pixels: string }[];
  files: { plain: FileCase; rich: FileCase; others: FileCase[] };
};
