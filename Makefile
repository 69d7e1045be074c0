VERSION := $(shell cat .python-version)
PYTHON ?= python$(VERSION)
BIN := .venv/bin
PIP := $(BIN)/pip install --quiet --disable-pip-version-check --constraint constraints.txt

.PHONY: run test lint bench

run: .venv/.installed
	@$(BIN)/govorun run

test: .venv/.installed-dev
	$(BIN)/pytest

lint: .venv/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/.installed-dev
	@test -d "$(DATA)" || { echo "Name the public data: make bench DATA=FOLDER. See docs/benchmarks.md"; exit 2; }
	$(PIP) --editable '.[bench]'
	$(BIN)/python -m benchmarks.interfaces "$(DATA)"
	$(BIN)/python -m benchmarks.commands "$(DATA)"
	$(BIN)/python -m benchmarks.aiml_speed "$(DATA)/dialogues/dailydialog/train.jsonl" --times-ten
	$(BIN)/python -m benchmarks.telegram_speed
	$(BIN)/python -m benchmarks.ranking_speed "$(DATA)" $(if $(CHATTERBOT),--chatterbot "$(CHATTERBOT)")

$(BIN)/pip:
	@command -v $(PYTHON) >/dev/null || { echo "Govorun needs Python $(VERSION): install it, or name it with make PYTHON=..."; exit 2; }
	$(PYTHON) -m venv .venv

.venv/.installed: pyproject.toml constraints.txt | $(BIN)/pip
	$(PIP) --editable .
	@touch $@

.venv/.installed-dev: pyproject.toml constraints.txt | $(BIN)/pip
	$(PIP) --editable '.[dev,train]'
	@touch $@ .venv/.installed
