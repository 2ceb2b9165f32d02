PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin

.PHONY: build test test-browsers check bench clean

build: $(VENV)/.ready
	$(BIN)/deckforge build

test: $(VENV)/.ready-dev
	$(BIN)/pytest -n auto --dist loadfile -m "not browser"

test-browsers: $(VENV)/.ready-dev
	$(BIN)/pytest -n auto --dist loadfile -m browser

check: $(VENV)/.ready-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# make bench BENCH="sheets lint" runs only those; add --write to refresh docs/contributing/performance.md.
bench: $(VENV)/.ready-dev
	$(BIN)/python -m benchmarks $(BENCH)

clean:
	rm -rf build/*

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || \
	  { echo "deckforge needs Python 3.11 or newer. Install it, then run: make PYTHON=python3.11"; exit 1; }
	@$(PYTHON) -m venv $(VENV) || \
	  { echo "Python could not make a virtual environment. On Debian or Ubuntu: sudo apt install python3-venv"; exit 1; }

$(VENV)/.ready: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --constraint constraints.txt --editable .
	@$(BIN)/python -m compileall -q deckforge
	@touch $@

$(VENV)/.ready-dev: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --constraint constraints.txt --editable '.[dev]'
	@$(BIN)/python -m compileall -q deckforge
	@touch $@ $(VENV)/.ready
