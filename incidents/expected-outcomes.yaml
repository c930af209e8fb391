# How each incident ends on the embedded engine. `pnpm golden-run` checks them all.
incident-checkout-race-001: proven
incident-auth-session-002: proven
incident-null-shape-003: proven
incident-database-leak-004: proven
incident-state-handoff-005: proven
# Controls, which must not end proven. The first does not reproduce; the second needs new logic.
incident-declined-card-006: not_reproduced
incident-refund-cents-007: diagnosed
# The patch in patches/, which passes every visible check and fails a hidden test.
incident-database-leak-004-patch: rejected
