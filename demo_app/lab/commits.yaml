# The commits that `pnpm lab` adds to the shop's history. Each folder beside this file holds one commit's files.
# The lab deploys the two tags in turn.

- date: 2025-04-14T09:12:00Z
  message: Search the catalog, and forgive one typing mistake
  earlier: ../lab/search

- date: 2025-04-15T14:30:00Z
  message: Export traces and metrics
  earlier: ../lab/telemetry
  tag: v1.4.0

- date: 2025-04-17T10:05:00Z
  message: Say how to trace the shop
  earlier: ../lab/docs

- date: 2025-04-22T16:48:00Z
  message: |
    Remember the spellings of a word

    Working them out was most of the time that a search took.
  earlier: ../lab/cache

- date: 2025-04-23T11:20:00Z
  message: List the cheapest match first
  earlier: ../lab/order
  tag: v1.5.0
