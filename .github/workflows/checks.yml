name: checks
on: [push, pull_request]
permissions:
  contents: read
jobs:
  checks:
    # This image has Chromium, Firefox and geckodriver. Later ones give WebKit's driver another name.
    runs-on: ubuntu-24.04
    timeout-minutes: 50
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: |
            3.14
            3.11
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          package-manager-cache: false
      - run: |
          sudo apt-get update
          sudo apt-get install -y fonts-liberation locales webkit2gtk-driver xvfb
      # GitHub sets CI, so a missing browser fails the run.
      - run: .ci/run
