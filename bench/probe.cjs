// Preloaded into each measured bot, to report on its memory and processor time when signalled.
process.on('SIGUSR2', () => {
  const rss = process.memoryUsage.rss();
  const { user, system } = process.cpuUsage();
  globalThis.gc();
  console.log(JSON.stringify({ probe: { rss, cpuMs: (user + system) / 1000, heap: process.memoryUsage().heapUsed } }));
});
