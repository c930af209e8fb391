// scripts/build.ts gathers each of these from the adapters' folders, by the folder's name.
declare module 'runners:listen' {
  /** Starts to listen when this process is its runner's, and says whether it is. */
  const adapters: Record<string, { listen: (program: string, entry: string) => boolean }>;
  export default adapters;
}
declare module 'runners:dialect' {
  const adapters: Record<string, { dialect: import('./dialects.ts').MakeDialect }>;
  export default adapters;
}
