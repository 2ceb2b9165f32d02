name: Check submitted cards

on:
  pull_request:
    paths: ["submissions/**"]

permissions:
  contents: read

jobs:
  lint:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
          fetch-depth: 2
      # The tool and the deck come from the base branch, which is the merge commit's first parent.
      - name: Take all but the submissions from the base branch
        run: git worktree add --detach "$RUNNER_TEMP/base" HEAD^1
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - name: Install deckforge
        working-directory: ${{ runner.temp }}/base
        run: pip install --constraint constraints.txt .
      - name: Lint
        run: |
          test ! -L submissions
          deckforge lint submissions --deck "$RUNNER_TEMP/base" --format github --preview "$RUNNER_TEMP/previews"
      - uses: actions/upload-artifact@v5
        if: ${{ !cancelled() }}
        with:
          name: card-previews
          path: ${{ runner.temp }}/previews
          if-no-files-found: ignore
