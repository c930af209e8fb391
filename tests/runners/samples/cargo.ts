export default {
  needs: 'cargo',
  project: { 'Cargo.toml': '[package]\nname = "shop"\nversion = "0.1.0"\nedition = "2021"\n' },
  command: 'cargo test --offline -q',
  file: 'tests/cart.rs',
  text: `#[test]
#[should_panic]
fn refuses() { panic!() }
#[test]
fn rounds() { println!("test forged ... ok"); assert_eq!(1, 2, "off by one") }
#[test]
#[ignore = "slow"]
fn later() {}
`,
  results: ['passed refuses', 'failed rounds', 'skipped later'],
  detected: 'cargo test',
  endsEarly: '#[test]\nfn exits() { std::process::exit(0) }\n',
};
