/** Apart from the schemas, so that finding the runs loads none of them. */
export const RUN_ID = /^[a-z0-9][a-z0-9-]{0,63}$/;
