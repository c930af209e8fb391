export const SUITE = `describe('cart', () => {
	it('adds', () => {});
	it('rounds', () => { throw new Error('off by one'); });
	it.skip('later', () => {});
});
`;
export const RESULTS = ['passed cart > adds', 'failed cart > rounds', 'skipped cart > later'];
export const EXITS = "it('exits', async () => { process.exit(0); }); it('after', () => {});";
