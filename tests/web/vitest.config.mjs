export default {
  test: {
    root: '../tests/web',
    // One process, since a browser and a driver run beside it.
    fileParallelism: false,
    isolate: false,
    cache: false,
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 15_000, interval: 30 } },
  },
};
