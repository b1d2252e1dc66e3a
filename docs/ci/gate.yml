# Copy to .github/workflows/ in the project that holds your codec.
# Set the repository variables WIREBENCH_REPOSITORY (owner/name) and WIREBENCH_REF (a tag or commit).
# It assumes one Maven module whose classes offer your CodecProvider.
name: Serializer gate

on: pull_request

permissions:
  contents: read
  pull-requests: write

jobs:
  gate:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
        with:
          path: new
          persist-credentials: false
      - uses: actions/checkout@v4
        with:
          ref: ${{ github.event.pull_request.base.sha }}
          path: old
          persist-credentials: false
      - uses: actions/checkout@v4
        with:
          repository: ${{ vars.WIREBENCH_REPOSITORY }}
          ref: ${{ vars.WIREBENCH_REF }}
          path: wirebench
          persist-credentials: false
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - name: Build Wirebench and both sides
        run: |
          (cd wirebench && mvn -B -q install -Pquick)
          for side in old new; do
            mkdir -p "$side/target/dependency"
            (cd "$side" && mvn -B -q compile dependency:copy-dependencies -DincludeScope=runtime)
          done
      - name: Gate
        # Exit code 3, "not settled", fails the job too.
        run: |
          java -jar wirebench/benchmarks.jar --out gate \
            --baseline 'old/target/classes:old/target/dependency/*' \
            --classpath 'new/target/classes:new/target/dependency/*'
      - name: Add the report to the job's summary
        if: ${{ !cancelled() && hashFiles('gate/results.md') != '' }}
        run: cat gate/results.md >> "$GITHUB_STEP_SUMMARY"
      - name: Post the report
        # A pull request from a fork has no token that may comment.
        if: ${{ !cancelled() && hashFiles('gate/results.md') != '' && github.event.pull_request.head.repo.full_name == github.repository }}
        env:
          GH_TOKEN: ${{ github.token }}
          PULL_REQUEST: ${{ github.event.pull_request.html_url }}
        run: gh pr comment "$PULL_REQUEST" --body-file gate/results.md
