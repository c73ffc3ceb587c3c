// The sources have been translated already.
import { SpecRun } from './spec-run';

export default {
  process: (text: string, path: string): { code: string } => ({
    code: SpecRun.current.code[path] ?? text,
  }),
};
