// How every surface words the top frame of a report and the commits there.
import type { RecentChange } from './evidence.ts';

export const TOP_FRAME_TITLE = 'Where the error points';
export const RECENT_CHANGES_TITLE = 'Recent commits there';

/** What a commit changed, for a reader who has just seen the frame. */
export const whatChanged = ({ touched, files }: RecentChange): string =>
  `changed ${touched ? `this ${touched}` : files.slice(0, 3).join(', ')}`;
