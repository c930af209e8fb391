import { whole } from '../../workspace/toolchain/tool.ts';
import type { Tool } from '../../workspace/toolchain/tool.ts';

export const tools: Tool[] = [{ variables: ['RBENV_(ROOT|VERSION)'], pins: { '.ruby-version': whole } }];
