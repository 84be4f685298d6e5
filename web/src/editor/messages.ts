// The editor's one line of news, which a screen reader speaks.
import { byId } from '../ui/dom';

const newsMs = 8000;
let timer: number | undefined;

/** News fades by itself. An error stays until the builder does something else. */
export function tell(text: string, tone: 'news' | 'error' = 'news'): void {
  const line = byId('message', HTMLElement);
  line.textContent = text;
  line.dataset.tone = tone;
  window.clearTimeout(timer);
  if (text && tone === 'news') timer = window.setTimeout(() => tell(''), newsMs);
}

/** Runs what the builder asked for, and tells them why if it fails, now or later. */
export function attempt(action: () => void | Promise<void>): void {
  tell('');
  const run = async () => action();
  run().catch((error: unknown) => tell(messageOf(error), 'error'));
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
