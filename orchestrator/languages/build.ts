/** A script or a make target that watches, serves or ships is no build to wait for. */
export const NEVER_ENDS = /--watch\b|\s-w(\s|$)|\b(nodemon|serve|docker|deploy|publish)\b/;
