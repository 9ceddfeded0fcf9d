PYTHON ?= python3
BIN := $(if $(filter Windows_NT,$(OS)),Scripts,bin)
DEV := .venv/$(BIN)/python
PIP = $(@D)/$(BIN)/python -m pip --quiet --disable-pip-version-check

.PHONY: help judge test lint sync bench

help:
	@echo "make judge   run every script on its samples"
	@echo "make test    run the tests (sets up .venv)"
	@echo "make lint    run ruff and mypy (sets up .venv)"
	@echo "make sync    copy tools/snippets/ into the scripts"
	@echo "make bench   run the benchmark (sets up .venv-bench)"

judge:
	$(PYTHON) judge.py $(ARGS)

test: .venv/ready
	$(DEV) -m pytest --numprocesses auto --dist worksteal $(ARGS)

lint: .venv/ready
	$(DEV) -m ruff check .
	$(DEV) -m ruff format --check .
	$(DEV) -m mypy --strict
	$(DEV) -m mypy --strict --platform win32 algospot_kit

sync:
	$(PYTHON) tools/sync.py

bench: .venv-bench/ready
	.venv-bench/$(BIN)/python -m bench $(ARGS)

.venv/ready: requirements-dev.txt
.venv-bench/ready: bench/requirements.txt
.venv/ready .venv-bench/ready:
	$(PYTHON) -m venv $(@D)
	$(PIP) install -r $^
	@echo ready > $@
