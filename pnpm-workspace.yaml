packages: [orchestrator, dashboard, slack, demo_app]
allowBuilds: { esbuild: true, unrs-resolver: false, '@parcel/watcher': false, '@swc/core': false, protobufjs: false }
