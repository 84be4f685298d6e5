/** Prints the totals as TAP does, for scripts/test to add up. */
const totals = {
  onTestRunEnd(files) {
    const count = (state) => files.flatMap((file) => [...file.children.allTests(state)]).length;
    const lines = [
      `# pass ${count('passed')}`,
      `# fail ${count('failed')}`,
      `# skipped ${count('skipped')}`,
    ];
    globalThis.console.log(lines.join('\n'));
  },
};

export default {
  test: {
    root: '../tests/web',
    // One process, since a browser and a driver run beside it.
    fileParallelism: false,
    isolate: false,
    cache: false,
    reporters: ['default', totals],
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 15_000, interval: 30 } },
  },
};
