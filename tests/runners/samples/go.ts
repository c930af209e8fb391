const file = (tests: string, imports = '') => `package cart\n\nimport (\n${imports}\n"testing"\n)\n\n${tests}`;

export default {
  needs: 'go',
  project: { 'go.mod': 'module shop\n\ngo 1.19\n' },
  command: 'go test ./...',
  file: 'cart/cart_test.go',
  text: file(`func TestAdds(t *testing.T) { print("no line break") }
func TestCart(t *testing.T) {
	t.Run("rounds down", func(t *testing.T) { t.Parallel(); t.Error("off by one") })
	t.Run("later", func(t *testing.T) { t.Skip() })
}
`),
  results: ['passed TestAdds', 'failed TestCart', 'failed TestCart/rounds_down', 'skipped TestCart/later'],
  detected: 'go test ./...',
  endsEarly: file('func TestExits(t *testing.T) { syscall.Exit(0) }\nfunc TestAfter(t *testing.T) {}\n', '"syscall"'),
};
