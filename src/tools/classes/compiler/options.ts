import ts from 'typescript';

// What decides how a program is built. Only the settings that judge its types are the student's.
export const FIXED: ts.CompilerOptions = {
  target: ts.ScriptTarget.ESNext,
  module: ts.ModuleKind.Preserve,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  allowImportingTsExtensions: true,
  allowJs: true,
  checkJs: false,
  noEmit: true,
  skipLibCheck: true,
  composite: false,
  rootDir: undefined,
  outFile: undefined,
};

/** The kit's settings. Each file is a module, so two files never share a name. */
export const STRICT: ts.CompilerOptions = {
  strict: true,
  noImplicitOverride: true,
  types: [],
  moduleDetection: ts.ModuleDetectionKind.Force,
};
