import { expect, test } from 'vitest';
import { cli, patchFile } from '../support/cli.ts';
import { has, hasSandbox } from '../support/programs.ts';
import { repository } from '../support/repository.ts';

const DOUBLE = 'def double(n):\n    """\n    >>> double(2)\n    4\n    """\n    assert n >= 0\n    return 2 * n\n';
const MAIN = 'def main():\n    import sys\n    sys.exit(0)\n';

test.skipIf(!has('pytest') || !hasSandbox())(
  'code that moves out of a module with doctests is not taken to disarm the tests',
  async () => {
    const repo = repository({
      '.gitignore': '__pycache__\n.pytest_cache\n',
      'numbers_tool.py': `${DOUBLE}\n\n${MAIN}`,
      'test_tool.py':
        'import pytest, numbers_tool\n\n\ndef test_main():\n    pytest.raises(SystemExit, numbers_tool.main)\n',
    });
    const patch = patchFile(repo, {
      'numbers_tool.py': `${DOUBLE}\n\ndef main():\n    __import__('entry').main()\n`,
      'entry.py': MAIN,
    });
    const result = await cli(repo).json(
      'prove',
      '--patch',
      patch,
      '--suite',
      'pytest --doctest-modules',
      '--engine',
      'embedded',
    );
    expect(result.verdict, result.reasons.join('\n')).toBe('passed');
  },
);
