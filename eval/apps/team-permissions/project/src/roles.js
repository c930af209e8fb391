const ACTIONS = { viewer: ['read'], editor: ['read', 'edit'] };

export const permits = (roles, action) =>
  !roles.includes('blocked') && roles.some((role) => ACTIONS[role].includes(action));
