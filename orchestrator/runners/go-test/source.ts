/** The names that `-run` can choose in a file. */
export const testsIn = (text: string): string[] =>
  [...text.matchAll(/^func +((?:Test|Example|Fuzz)[\p{L}\p{N}_]*) *\(/gmu)]
    .map(([, name = '']) => name)
    .filter((name) => name !== 'TestMain' || /\bTestMain\(\w* *\*testing\.T\b/.test(text));
