/** The types of Node's asynchronous resources that wait for nothing outside the process. */
export const IN_PROCESS = /^(PROMISE|Timeout|Immediate|TickObject|Microtask)$/;
