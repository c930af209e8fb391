import type { ReactNode } from 'react';

interface Props {
  name: string;
  label: string;
  query: Record<string, string>;
  /** Values with their names. The first is the default. */
  options: [string, string][];
}

/** A field of a form whose values are the page's query. It shows a value that is not among its options too. */
export function Filter({ name, label, query, options }: Props): ReactNode {
  const given = query[name];
  const unlisted = given === undefined || options.some(([value]) => value === given) ? [] : [[given, given]];
  return (
    <select name={name} aria-label={label} defaultValue={given} className="field">
      {[...options, ...unlisted].map(([value, text]) => (
        <option key={value} value={value}>
          {text}
        </option>
      ))}
    </select>
  );
}

export function ProjectFilter({ projects, query }: { projects: { name: string }[]; query: Props['query'] }): ReactNode {
  const options = projects.map(({ name }): [string, string] => [name, name]);
  return (
    (projects.length > 1 || query.project) && (
      <Filter name="project" label="Project" query={query} options={[['', 'All projects'], ...options]} />
    )
  );
}

export const BAD_QUERY = {
  cause: 'This address holds a filter that is not understood.',
  next: 'Choose the filters again.',
};
