# Every target installs what it needs into .venv. Paths are relative, so the checkout may be anywhere.
PYTHON ?= python3
VENV_PYTHON := .venv/bin/python
GET_CHROMIUM := command -v chromium-headless-shell || command -v chromium || $(VENV_PYTHON) -m playwright install chromium

.PHONY: book test bench

book: .venv/installed
	$(VENV_PYTHON) -m domino_history book

test: .venv/installed-test
	$(VENV_PYTHON) -m ruff check .
	$(VENV_PYTHON) -m ruff format --check .
	$(VENV_PYTHON) -m mypy --num-workers auto
	.venv/bin/lint-imports --no-logo
	$(GET_CHROMIUM)
	$(VENV_PYTHON) -m pytest --numprocesses auto --dist loadgroup

bench: .venv/installed-bench
	$(GET_CHROMIUM)
	$(VENV_PYTHON) -m benchmarks

.venv/bin/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Python 3.11 or later is needed: try make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | .venv/bin/pip
	$(VENV_PYTHON) -m pip install --editable .
	touch $@

.venv/installed-%: pyproject.toml | .venv/bin/pip
	$(VENV_PYTHON) -m pip install --editable '.[$*]'
	touch $@ .venv/installed
