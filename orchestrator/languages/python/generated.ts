import path from 'node:path';
import type { GeneratedFile } from '../language.ts';

const stemOf = (file: string) => path.basename(file).replace(/\..*/, '');

export const generated: GeneratedFile[] = [
  // setuptools-scm and its like write it from git's tags.
  { names: /(^|\/)_version\.py$/, sources: () => false },
  { names: /_pb2(_grpc)?\.pyi?$/, sources: (file) => file.endsWith('.proto') },
  {
    names: /\.(cpython-[\w-]+|abi3)\.so$/,
    // A module of Python can be compiled too.
    sources: (file, output) =>
      /\.(c|cc|cpp|cxx|h|hpp|pyx|pxd|pxi|rs|f90|f)$|(^|\/)(setup\.py|Cargo\.\w+|meson\.build|CMakeLists\.txt)$/.test(
        file,
      ) || stemOf(file) === stemOf(output),
    recipe: { file: 'setup.py', command: 'setup.py build_ext --inplace' },
  },
];
