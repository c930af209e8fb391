export default {
  needs: 'python3',
  command: 'python3 -m unittest',
  file: 'tests.py',
  text: `import unittest
class Cart(unittest.TestCase):
    def test_adds(self): pass
    def test_rounds(self): self.assertEqual(1, 2, "off by one")
    @unittest.skip("soon")
    def test_later(self): pass`,
  results: ['passed Cart > test_adds', 'failed Cart > test_rounds', 'skipped Cart > test_later'],
  detected: 'python3 -m unittest discover',
  endsEarly: 'import os, unittest\nclass A(unittest.TestCase):\n  def test_a(self): os._exit(0)',
};
