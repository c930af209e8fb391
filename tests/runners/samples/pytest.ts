export default {
  needs: 'pytest',
  command: 'pytest',
  file: 'tests/unit/cart_test.py',
  text: `import pytest
def test_adds(): pass
def test_rounds(): assert 1 == 2, "off by one"
@pytest.mark.skip
def test_later(): pass`,
  results: ['passed test_adds', 'failed test_rounds', 'skipped test_later'],
  detected: 'python3 -m pytest',
  endsEarly: 'import pytest\ndef test_a(): pass\ndef test_b(): pytest.exit("done", 0)',
};
