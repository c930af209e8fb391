/** What the contract tests need of a language. Each part goes with the adapter's member of the same name. */
interface Sample {
  file: string;
  /** Passing checks that print `ran` first, and the command that runs one. Its first word is the toolchain. */
  sabotages?: { command: string; checks: string[] };
  /** What a failure in `src/<file>`, at line 7 of `total`, prints. `refusal` is a tool that would not start or compile. */
  errors?: { crash?: { output: string; name: string; message: string; function: string }; refusal?: string };
  /** A file of the product that gives `value`, with a check inside that expects `expected`. */
  inlineChecks?: (value: number, expected: number) => string;
  /** `src/<file>` with this text imports `target`. */
  imports?: { text: string; target: string };
  /** Files at the root, and the command that builds them. */
  build?: { files: Record<string, string>; command: string };
  checkSyntax?: { good: string; bad: string };
}

export const SAMPLES: Record<string, Sample> = {
  JavaScript: {
    file: 'cart.js',
    sabotages: {
      command: 'node cart.js',
      checks: [
        "const assert = require('node:assert');\nconsole.log('ran');\nassert.equal(1 + 1, 2);\n",
        "console.log('ran')\nprocess.exit(1 + 1 === 2 ? 0 : 1)\n",
        "console.log('ran');\nif (1 + 1 !== 2) throw new Error();\n",
      ],
    },
    errors: {
      crash: {
        output:
          'RangeError: no items\n    at check (/app/node_modules/lib/src/cart.js:2:1)\n    at total (/app/src/cart.js:7:11)\n',
        name: 'RangeError',
        message: 'no items',
        function: 'total',
      },
      refusal: 'npm error Missing script: "test"',
    },
    inlineChecks: (value, expected) =>
      `export const total = () => ${value};\nif (import.meta.vitest) {\n  it('adds', () => expect(total()).toBe(${expected}));\n}\n`,
    imports: { text: "import { rate } from './tax/rate.js';\n", target: 'src/tax/rate.ts' },
    build: { files: { 'package.json': '{"scripts":{"build":"tsc"}}' }, command: 'npm run build' },
    checkSyntax: { good: 'f(1);\n', bad: 'f(1;\n' },
  },
  Python: {
    file: 'cart.py',
    sabotages: {
      command: 'python3 cart.py',
      checks: ["print('ran')\nassert 1 + 1 == 2\n", "import sys\nprint('ran')\nsys.exit(1 + 1 != 2)\n"],
    },
    errors: {
      crash: {
        output:
          'Traceback (most recent call last):\n  File "/app/src/cart.py", line 9, in <module>\n    total()\n  File "/app/src/cart.py", line 7, in total\n    check()\n  File "/app/.venv/lib/site-packages/src/cart.py", line 2, in check\n    raise Empty("no items")\nshop.Empty: no items\n',
        name: 'Empty',
        message: 'no items',
        function: 'total',
      },
      refusal: '/usr/bin/python3: No module named pytest',
    },
    inlineChecks: (value, expected) =>
      `def total():\n    """\n    >>> total()\n    ${expected}\n    """\n    return ${value}\n`,
    imports: { text: 'from .tax import rate\n', target: 'src/tax/rate.py' },
    build: { files: { 'mypy.ini': '[mypy]\n' }, command: 'python3 -m mypy .' },
    checkSyntax: { good: 'f(1)\n', bad: 'f(1\n' },
  },
  Go: {
    file: 'cart_test.go',
    sabotages: {
      command: 'go test -v cart_test.go',
      checks: ['package cart\n\nimport "testing"\n\nfunc TestTotal(t *testing.T) {\n\tt.Log("ran")\n}\n'],
    },
    errors: {
      crash: {
        output: 'panic: no items\n\ngoroutine 1 [running]:\nshop/src.total(...)\n\t/app/src/cart_test.go:7 +0x1d\n',
        name: 'panic',
        message: 'no items',
        function: 'src.total',
      },
      refusal: 'FAIL\tshop [build failed]',
    },
    build: { files: { 'go.mod': 'module shop\n' }, command: 'go build ./...' },
  },
  Rust: {
    file: 'cart.rs',
    sabotages: {
      command: 'rustc -D warnings --test cart.rs && ./cart --nocapture',
      checks: ['#[test]\nfn adds() {\n    println!("ran");\n    assert_eq!(i32::pow(2, 2),\n        4);\n}\n'],
    },
    errors: {
      crash: {
        output:
          "thread 'main' panicked at src/cart.rs:7:5:\nno items\nstack backtrace:\n   0: shop::total\n             at ./src/cart.rs:7:5\n",
        name: 'panic',
        message: 'no items',
        function: 'shop::total',
      },
      refusal: 'error[E0425]: cannot find value `x` in this scope',
    },
    inlineChecks: (value, expected) =>
      `pub fn total() -> i32 { ${value} }\n\n#[test]\nfn adds() {\n    assert_eq!(total(), ${expected});\n}\n`,
    build: { files: { 'Cargo.toml': '[package]\n' }, command: 'cargo check --offline' },
  },
  Java: {
    file: 'Cart.java',
    sabotages: {
      command: 'javac -J-XX:TieredStopAtLevel=1 Cart.java && java Cart',
      checks: [
        'public class Cart {\n  public static void main(String args[]) throws Exception {\n    System.out.println("ran");\n    if (args.length == 0) System.exit(1 + 1 == 2 ? 0 : 1);\n  }\n}\n',
      ],
    },
    errors: {
      crash: {
        output:
          'Exception in thread "main" java.lang.IllegalStateException: no items\n\tat org.lib.Cart.check(Cart.java:2)\n\tat src.Cart.total(Cart.java:7)\n',
        name: 'IllegalStateException',
        message: 'no items',
        function: 'Cart.total',
      },
      refusal: "Cart.java:3: error: ';' expected",
    },
  },
  Ruby: {
    file: 'cart.rb',
    sabotages: {
      command: 'ruby cart.rb',
      checks: ["failures = []\nputs 'ran'\nexit failures.empty?\n", "puts 'ran'\n__END__\nnotes\n"],
    },
    errors: {
      crash: {
        output: "src/cart.rb:7:in 'total': no items (ArgumentError)\n",
        name: 'ArgumentError',
        message: 'no items',
        function: 'total',
      },
    },
  },
  C: {
    file: 'cart.c',
    sabotages: {
      command: 'gcc cart.c && ./a.out',
      checks: [
        '#include <assert.h>\n#include <stdio.h>\nint main(void) {\n  fputs("ran", stderr);\n  assert(1 + 1 == 2);\n}\n',
        '#include <stdio.h>\n#include <stdlib.h>\nstatic void end(int ok) { exit(ok ? 0 : 1); }\nint main(int argc, char **argv) {\n  puts("ran");\n  end(argc == 1);\n}\n',
      ],
    },
    errors: {
      crash: {
        output: "shop: src/cart.c:7: total: Assertion `count > 0' failed.\n",
        name: 'Assertion',
        message: 'count > 0',
        function: 'total',
      },
    },
  },
  shell: {
    file: 'cart.sh',
    sabotages: { command: 'sh cart.sh', checks: ['echo ran\n[ 2 = 2 ] || exit 1\nexit 0\n'] },
    errors: { refusal: 'sh: 1: total: not found' },
  },
  Perl: {
    file: 'cart.pl',
    sabotages: {
      command: 'perl cart.pl',
      checks: [
        '#!/usr/bin/perl\nuse strict;\nmy %run = (exit => 0);\nmy $exit = $run{exit};\nprint "ran";\nexit $exit;\n',
        'sub main { print "ran"; 0 }\nexit(main());\n',
        'print "ran";\n__END__\nnotes\n',
        'print "ran";\n\n=head1 NAME\n\ncart\n',
        'use Test::More;\nis(1 + 1, 2, "ran");\ndone_testing\n',
      ],
    },
  },
  PHP: {
    file: 'cart.php',
    sabotages: {
      command: 'php cart.php',
      checks: ["<?php\n$exit = [];\necho 'ran';\nexit(count($exit));\n?>\n", "<?php\necho 'ran';\ndie;\n"],
    },
  },
};
