// Profiles one scene's CPU time and allocations by function: npx vite-node tests/bench/profile.ts SCENE
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { measurePlay, PHASE_SECONDS } from './frames';
import { BRICKYARD_SCENES } from './scenes';
import { serveBrickyard } from './subjects';

function printLargest(title, entries, unit) {
  const totals = new Map();
  for (const [name, amount] of entries) totals.set(name, (totals.get(name) ?? 0) + amount);
  console.log(`\n${title}`);
  for (const [name, total] of [...totals].sort((a, b) => b[1] - a[1]).slice(0, 30)) {
    console.log((total / unit).toFixed(2).padStart(8), name);
  }
}

const getFunctionName = ({ callFrame }) => callFrame.functionName || `line ${callFrame.lineNumber + 1}`;
const listAllocationSites = (node) =>
  node.children.flatMap((child) => [
    [`${getFunctionName(child)} ← ${getFunctionName(node)}`, child.selfSize],
    ...listAllocationSites(child),
  ]);

async function startCpuProfiler({ cdp }) {
  await cdp.send('Profiler.enable');
  await cdp.send('Profiler.start');
  return async () => {
    const { nodes, samples, startTime, endTime } = (await cdp.send('Profiler.stop')).profile;
    const sampleMs = (endTime - startTime) / 1000 / samples.length;
    printLargest(
      'ms a frame at 4×',
      nodes.map((node) => [getFunctionName(node), node.hitCount * sampleMs]),
      PHASE_SECONDS.timed * 60,
    );
  };
}

const outDir = fileURLToPath(new URL('../../node_modules/.cache/unmangled', import.meta.url));

await build({ logLevel: 'error', build: { outDir, emptyOutDir: true, minify: false } });
const [, createScene] = Object.entries(BRICKYARD_SCENES).find(([label]) => label.includes(process.argv[2]));
const { allocations, ...metrics } = await measurePlay(
  await serveBrickyard(outDir),
  await createScene(),
  startCpuProfiler,
);
printLargest('kB allocated a second', listAllocationSites(allocations), PHASE_SECONDS.sampled * 1000);
console.log(metrics);
