name: ReplayX prove
description: Judges a pull request of any kind, and comments with what else it changes.
branding: { icon: check-circle, color: green }

inputs:
  directory:
    description: The project's folder in the repository.
    default: .
  install:
    description: Installs the base branch's dependencies, such as `npm ci`. It runs before the pull request's files are there.
    default: ''
  kind:
    description: '`fix`, `feature` or `refactor`. Without it, the kind is worked out from the tests.'
    default: ''
  failing:
    description: A fix's repro. Without one here or in replayx.yaml, it is the tests that the pull request adds.
    default: ''
  suite:
    description: The project's tests, in place of the command in replayx.yaml.
    default: ''
  hidden:
    description: A folder outside the checkout, with tests that the pull request's author has not seen. They can prove it.
    default: ''
  require:
    description: With `proven`, a pull request that only passed fails the job. The base's replayx.yaml can require that too.
    default: ''
  accept-check:
    description: Existing tests whose expectations the pull request may change, one path from the repository's root on each line.
    default: ''
  allow-inconclusive:
    description: With `true`, an inconclusive pull request does not fail the job, unless `proven` is required.
    default: 'false'
  comment:
    description: With `false`, the result is only in the job's summary, and the pull request gets no comment.
    default: 'true'
  artifact:
    description: The name of the artifact that holds the replay, and the bundle unless there are hidden tests.
    default: replayx-replay

outputs:
  verdict:
    description: '`proven`, `passed`, `rejected` or `inconclusive`.'
    value: ${{ steps.prove.outputs.verdict }}
  kind:
    description: What the pull request was judged as.
    value: ${{ steps.prove.outputs.kind }}
  differences:
    description: The number of unexplained differences in behaviour.
    value: ${{ steps.prove.outputs.differences }}
  reach:
    description: What checked the patch, such as `own-test`, `checks` or `independent`. Empty unless it is proven or passed.
    value: ${{ steps.prove.outputs.reach }}

runs:
  using: composite
  steps:
    - id: event
      name: Refuse an event that has the repository's secrets
      shell: bash
      run: |
        if [ "$GITHUB_EVENT_NAME" != pull_request ]; then
          echo "::error::ReplayX runs a pull request's code, and $GITHUB_EVENT_NAME may hold secrets. Use 'on: pull_request'."
          exit 1
        fi

    - uses: actions/checkout@v4
      with:
        ref: ${{ github.event.pull_request.head.sha }}
        fetch-depth: 0
        persist-credentials: false

    - id: base
      name: Go back to the base, whose configuration judges the pull request
      shell: bash
      env:
        BASE: ${{ github.event.pull_request.base.sha }}
      run: git checkout --quiet --force --detach "$BASE"

    - id: sandbox
      name: Install the sandbox
      shell: bash
      run: |
        if [ "$RUNNER_ENVIRONMENT" = github-hosted ]; then
          sudo apt-get update -qq
          sudo apt-get install -y -qq bubblewrap
          # Ubuntu 24.04's AppArmor keeps user namespaces from bubblewrap. This machine is thrown away after the job.
          sudo sysctl --quiet --ignore --write kernel.apparmor_restrict_unprivileged_userns=0
        fi

    - id: build
      name: Build ReplayX
      shell: bash
      working-directory: ${{ github.action_path }}
      run: |
        npx -y pnpm@12.31.0 install --frozen-lockfile --ignore-scripts
        node_modules/.bin/tsx scripts/build.ts

    - id: install
      name: Install the base's dependencies
      if: inputs.install != ''
      shell: bash
      working-directory: ${{ inputs.directory }}
      env:
        INSTALL: ${{ inputs.install }}
      run: bash -e -c "$INSTALL"

    - id: prove
      name: Prove the pull request
      shell: bash
      working-directory: ${{ inputs.directory }}
      env:
        HEAD: ${{ github.event.pull_request.head.sha }}
        TITLE: ${{ github.event.pull_request.title }}
        KIND: ${{ inputs.kind }}
        ARTIFACT: ${{ inputs.artifact }}
        FAILING: ${{ inputs.failing }}
        SUITE: ${{ inputs.suite }}
        HIDDEN: ${{ inputs.hidden }}
        REQUIRE: ${{ inputs.require }}
        ACCEPT_CHECK: ${{ inputs.accept-check }}
      run: |
        work=$(mktemp -d "$RUNNER_TEMP/replayx-XXXXXX")
        # Of the job's variables, only its toolchains' get through. No other does, even one that replayx.yaml asks for.
        names=$(cd "$GITHUB_ACTION_PATH" && node --import tsx scripts/toolchain-variables.ts)
        toolchains=()
        for name in $names; do toolchains+=("$name=${!name}"); done
        replayx() {
          env -i LANG=C.UTF-8 "${toolchains[@]}" REPLAYX_HOME="$work/home" \
            node "$GITHUB_ACTION_PATH/dist/cli.mjs" "$@"
        }
        field() { node -p "require(process.argv[1]).$1 ?? ''" "$work/result.json"; }

        # A workflow may state the kind for some pull requests only, and a refactor has no repro.
        [ "$KIND" != refactor ] || FAILING=

        accepted=()
        while read -r file; do [ -z "$file" ] || accepted+=("--accept-check=$file"); done <<<"$ACCEPT_CHECK"

        # What the pull request's code prints must not pass for a command to the runner.
        pause=$(node -p 'crypto.randomUUID()')
        echo "::stop-commands::$pause"
        status=0
        replayx prove --ref "$HEAD" --text - --engine embedded --json "${accepted[@]}" \
          ${KIND:+"--kind=$KIND"} ${FAILING:+"--failing=$FAILING"} ${SUITE:+"--suite=$SUITE"} \
          ${HIDDEN:+"--hidden=$HIDDEN"} ${REQUIRE:+"--require=$REQUIRE"} <<<"$TITLE" >"$work/result.json" 2>"$work/log" || status=$?
        cat "$work/log"
        echo "::$pause::"
        [ "$status" -le 1 ] || exit "$status"

        mkdir "$work/replay"
        replayx export last --out "$work/replay/replay.html"
        # The bundle holds the hidden tests, and whoever reads the job can download it. The replay masks them.
        [ -n "$HIDDEN" ] || cp -R "$(field bundle)" "$work/replay/bundle"
        (cd "$GITHUB_ACTION_PATH" && node --import tsx scripts/action-report.ts "$(field bundle)" "$work")
        cat "$work/comment.md" >>"$GITHUB_STEP_SUMMARY"
        {
          echo "verdict=$(field verdict)"
          echo "kind=$(field kind)"
          echo "differences=$(field 'differences.filter((each) => !each.isExplained).length')"
          echo "reach=$(field reach)"
          echo "outcome=$(field outcome)"
          echo "requirement-met=$(field requirementMet)"
          echo "replay=$work/replay"
          echo "tests=$work/tests"
          echo "comment=$work/comment.md"
        } >>"$GITHUB_OUTPUT"

    - uses: actions/upload-artifact@v4
      with:
        name: ${{ inputs.artifact }}
        path: ${{ steps.prove.outputs.replay }}
        include-hidden-files: true

    - uses: actions/upload-artifact@v4
      if: steps.prove.outputs.differences != '0'
      with:
        name: ${{ inputs.artifact }}-tests
        path: ${{ steps.prove.outputs.tests }}
        include-hidden-files: true

    - id: comment
      name: Comment on the pull request
      if: inputs.comment == 'true'
      shell: bash
      working-directory: ${{ github.action_path }}
      env:
        GITHUB_TOKEN: ${{ github.token }}
        PULL: ${{ github.event.pull_request.number }}
        ARTIFACT: ${{ inputs.artifact }}
        COMMENT: ${{ steps.prove.outputs.comment }}
      run: node --import tsx scripts/action-comment.ts

    - id: verdict
      name: Give the verdict
      shell: bash
      env:
        OUTCOME: ${{ steps.prove.outputs.outcome }}
        REQUIREMENT_MET: ${{ steps.prove.outputs.requirement-met }}
        ALLOW_INCONCLUSIVE: ${{ inputs.allow-inconclusive }}
      run: |
        case "$OUTCOME allow=$ALLOW_INCONCLUSIVE met=$REQUIREMENT_MET" in
          failed* | cancelled*) echo "::error::The run $OUTCOME, which says nothing about the pull request. See the job's summary." && exit 1 ;;
          *met=false) echo "::error::The pull request must be proven, and its verdict is $OUTCOME. See the job's summary." && exit 1 ;;
          proven* | passed* | 'inconclusive allow=true '*) echo "The pull request's verdict is $OUTCOME." ;;
          *) echo "::error::The pull request is $OUTCOME. See the job's summary, and the replay in its artifacts." && exit 1 ;;
        esac
