// The sources have been translated already.
import { Sitting } from './sitting';

export default {
  process: (text: string, path: string): { code: string } => ({
    code: Sitting.current.code[path] ?? text,
  }),
};
