# Publishes the rulebook's website on GitHub Pages.
# Once, in the repository's Settings > Pages, set Source to "GitHub Actions".
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - name: Install deckforge
        run: |
          sudo apt-get update
          sudo apt-get install --yes libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0
          pip install --constraint constraints.txt .
      - name: Build the site
        # --site-url is only for link previews. With a domain of your own, put that here.
        # --repository lets the form for suggestions open a pull request here.
        run: |
          host="${GITHUB_REPOSITORY_OWNER,,}.github.io"
          name="${GITHUB_REPOSITORY#*/}"
          if [ "${name,,}" = "$host" ]; then name=""; fi
          deckforge build --only site --site-url "https://$host/$name" \
            --repository "https://github.com/$GITHUB_REPOSITORY/tree/${GITHUB_REF_NAME//\//%2F}"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: build/site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
