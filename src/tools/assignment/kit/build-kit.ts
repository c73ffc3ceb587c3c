import { build } from 'esbuild';
import { packaged } from '../../support/package';

/** Joins the commands that students get into one file, and what `run` preloads into another. */
export async function buildKitTools(): Promise<void> {
  await build({
    absWorkingDir: packaged('.'),
    entryPoints: { kit: 'src/cli/kit-main.ts', 'kit-preload': 'src/cli/preload.ts' },
    outdir: 'dist',
    bundle: true,
    platform: 'node',
    external: ['typescript', 'hanabi-oop', '@types/node'],
  });
}
