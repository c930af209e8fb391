packages: [orchestrator, dashboard, slack, demo_app]
allowBuilds:
  esbuild: true
  # Its script only links the native program of the platform's package into place.
  '@anthropic-ai/claude-code': true
  unrs-resolver: false
  '@parcel/watcher': false
  '@swc/core': false
  protobufjs: false
