import { build } from 'esbuild';
import { packaged } from '../../support/package';
import { KIT_TOOLS } from './kit';

/** Joins the commands that students get into one file. */
export async function buildKitTools(): Promise<void> {
  await build({
    absWorkingDir: packaged('.'),
    entryPoints: ['src/cli/kit-main.ts'],
    outfile: KIT_TOOLS,
    bundle: true,
    platform: 'node',
    external: ['typescript', 'hanabi-oop', '@types/node'],
  });
}
