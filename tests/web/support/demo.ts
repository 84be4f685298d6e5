// A real driver, running a scratch copy of the demo on free ports of the loopback address.
import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join, relative, resolve } from 'node:path';
import { PNG } from 'pngjs';
import { vi } from 'vitest';
import { buildPath, sourcePath } from './paths';

const fluffos = process.env.FLUFFOS_DRIVER;

export const drivers = [
  { name: 'bsxmud', binary: buildPath('bin/bsxmud') },
  { name: 'FluffOS (skipped without FLUFFOS_DRIVER)', binary: fluffos ? resolve(fluffos) : '' },
];

async function freePorts(count: number): Promise<number[]> {
  const servers = Array.from({ length: count }, () => createServer().listen(0, '127.0.0.1'));
  await Promise.all(servers.map((server) => once(server, 'listening')));
  const ports = servers.map((server) => (server.address() as AddressInfo).port);
  await Promise.all(servers.map((server) => once(server.close(), 'close')));
  return ports;
}

export class Demo {
  address = '';
  private folder = '';
  private driver: ChildProcess | undefined;

  constructor(private readonly binary: string) {}

  async setUp(): Promise<void> {
    this.folder = mkdtempSync(join(tmpdir(), 'bsx-web-'));
    const mudlib = this.path('mudlib_examples');
    // Without the accounts and homes of anyone who has played in the checkout.
    const filter = (path: string) => !/mudlib_examples\/(data|home|log)\/./.test(path);
    cpSync(sourcePath('mudlib_examples'), mudlib, { recursive: true, filter });
    const [telnet = 0, websocket = 0] = await freePorts(2);
    const settings = {
      'mud ip': '127.0.0.1',
      external_port_1: `telnet ${telnet}`,
      external_port_2: `websocket ${websocket}`,
      'websocket http dir': relative(mudlib, buildPath('www')),
    };
    let config = readFileSync(sourcePath('config/demo.cfg'), 'utf8');
    for (const [key, value] of Object.entries(settings))
      config = config.replace(new RegExp(`^${key} :.*`, 'm'), `${key} : ${value}`);
    this.write('demo.cfg', config);
    this.address = `http://127.0.0.1:${websocket}/`;
    await this.start();
  }

  async tearDown(): Promise<void> {
    await this.kill();
    rmSync(this.folder, { recursive: true });
  }

  async start(): Promise<void> {
    let log = '';
    const driver = (this.driver = spawn(this.binary, ['demo.cfg'], { cwd: this.folder }));
    for (const output of [driver.stdout, driver.stderr])
      output.on('data', (bytes) => (log += String(bytes)));
    await once(driver, 'spawn');
    await vi
      .waitFor(async () => (await fetch(this.address)).text(), { timeout: 30_000 })
      .catch(() => Promise.reject(new Error(`${this.binary} did not start:\n${log}`)));
  }

  async kill(): Promise<void> {
    if (this.driver?.kill('SIGKILL')) await once(this.driver, 'exit');
  }

  path(file: string): string {
    return join(this.folder, file);
  }

  write(file: string, contents: string | Buffer): string {
    writeFileSync(this.path(file), contents);
    return this.path(file);
  }

  /** The hex that the store holds for a name. */
  stored(name: string): string {
    return this.bsx('get', name).replace(/\s/g, '');
  }

  /** The scene as `bsx convert` draws it. */
  converted(hex: string): PNG {
    this.bsx('convert', '--scene', this.write('scene.bsx', hex), 'scene.png');
    const png = PNG.sync.read(readFileSync(this.path('scene.png')));
    rmSync(this.path('scene.png'));
    return png;
  }

  private bsx(...words: string[]): string {
    return execFileSync(buildPath('bin/bsx'), words, { cwd: this.folder, encoding: 'utf8' });
  }
}
