// Loaded into a process before its program. Node cannot ask what a child used, so the child says so as it ends.

process.on('SIGTERM', () => process.exit());
process.on('exit', () => {
  const { user, system } = process.cpuUsage();
  require('node:fs').writeSync(2, `\n${(user + system) / 1e6}`);
});
