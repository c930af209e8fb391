import { has } from '../../../tests/support/programs.ts';
import type { Shape } from './shop.ts';

const capital = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

export const pytest: Shape = {
  name: 'pytest',
  suite: 'pytest',
  isRunnable: () => has('pytest'),
  files: {
    '.gitignore': '__pycache__\n.pytest_cache\n',
    'pyproject.toml': '[tool.pytest.ini_options]\npythonpath = ["."]\ntestpaths = ["tests"]\n',
    'shop/__init__.py': '',
    'shop/amounts.py': `def ceiling(whole, part):
    return (whole + part - 1) // part


def at_least_zero(value):
    if value < 0:
        raise ValueError("The value is negative.")
    return value
`,
  },
  source: ({ area, name, bulk, cents }, { sign, separator }) => ({
    [`shop/${area}/__init__.py`]: '',
    [`shop/${area}/${name}.py`]: `from shop.amounts import at_least_zero, ceiling


def price(count):
    if count ${sign} ${bulk}:
        return count * ${cents - 1}
    return at_least_zero(count) * ${cents}


def shipping(cents):
    return 499 if at_least_zero(cents) < 5000 else 0


def label(name, count):
    return f"{name.strip()}${separator}{count}"


def pages(count, size):
    return ceiling(count, size)
`,
  }),
  test: ({ area, name }, cases) => ({
    [`tests/test_${area}_${name}.py`]: [
      `from shop.${area}.${name} import label, pages, price, shipping\n`,
      ...cases.map(
        ({ title, call, args, expected }) =>
          `def test_${title.replaceAll(' ', '_')}():\n    assert ${call}(${args}) == ${expected}\n`,
      ),
    ].join('\n\n'),
  }),
};

export const go: Shape = {
  name: 'go',
  // Go would otherwise answer from its cache of results.
  suite: 'go test -count=1 ./...',
  isRunnable: () => has('go', 'go version'),
  files: {
    'go.mod': 'module shop\n\ngo 1.19\n',
    'amounts/amounts.go': `package amounts

func Ceiling(whole, part int) int {
	return (whole + part - 1) / part
}

func AtLeastZero(value int) int {
	if value < 0 {
		panic("the value is negative")
	}
	return value
}
`,
  },
  source: ({ area, name, bulk, cents }, { sign, separator }) => ({
    [`${area}/${name}.go`]: `package ${area}

import (
	"fmt"
	"strings"

	"shop/amounts"
)

func ${capital(name)}Price(count int) int {
	if count ${sign} ${bulk} {
		return count * ${cents - 1}
	}
	return amounts.AtLeastZero(count) * ${cents}
}

func ${capital(name)}Shipping(cents int) int {
	if amounts.AtLeastZero(cents) < 5000 {
		return 499
	}
	return 0
}

func ${capital(name)}Label(name string, count int) string {
	return fmt.Sprintf("%s${separator}%d", strings.TrimSpace(name), count)
}

func ${capital(name)}Pages(count, size int) int {
	return amounts.Ceiling(count, size)
}
`,
  }),
  test: ({ area, name }, cases) => ({
    [`${area}/${name}_test.go`]: [
      `package ${area}\n\nimport "testing"\n`,
      ...cases.map(
        ({
          title,
          call,
          args,
          expected,
        }) => `func Test${`${name} ${title}`.split(' ').map(capital).join('')}(t *testing.T) {
	if got := ${capital(name)}${capital(call)}(${args}); got != ${expected} {
		t.Fatalf("got %v, want %v", got, ${expected})
	}
}
`,
      ),
    ].join('\n'),
  }),
};
