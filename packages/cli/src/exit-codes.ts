export const EXIT_CODES = { yes: 0, no: 1, error: 2, unknown: 3 } as const;
