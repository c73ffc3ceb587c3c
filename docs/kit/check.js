// Checks your program: node check.js COMMAND
process.argv.splice(2, 0, 'check');
import('./checker/kit.js');
