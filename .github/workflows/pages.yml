# Publishes the course as a static site on GitHub Pages. docs/teaching.md has the steps.
name: publish the site
# Only by hand, so that no push publishes anything, or fails where Pages is off.
on: workflow_dispatch
permissions: {}
concurrency: pages
jobs:
  build:
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: read
      pages: read
    steps:
      # If Pages is off, this stops at once and says so.
      - uses: actions/configure-pages@v6
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          # The browser's version. Only the same one can compile for it.
          python-version: "3.14"
      - run: pip install '.[site]'
      - run: hearts-lab site course
      - uses: actions/upload-pages-artifact@v5
        with:
          path: course
  publish:
    needs: build
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.publish.outputs.page_url }}start.html
    steps:
      - id: publish
        uses: actions/deploy-pages@v5
