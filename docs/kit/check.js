// Checks your program: node check.js COMMAND
import('./checker/cli/kit-check.js');
