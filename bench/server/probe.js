// Loaded into the server, to say what it has used.
import process from "node:process";

process.on("message", (wantsMemory) => {
  if (wantsMemory) globalThis.gc();
  const { user, system } = process.threadCpuUsage();
  process.send({ cpu: (user + system) / 1000, memory: wantsMemory && process.memoryUsage() });
});
