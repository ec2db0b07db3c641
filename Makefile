PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
PIP := $(BIN)/pip install --quiet --disable-pip-version-check
IS_NEW_ENOUGH := -c 'import sys; sys.exit(sys.version_info < (3, 11))'

.PHONY: run test lint messages bench bench-engine load

run: $(VENV)/site-installed
	@HOST="$(HOST)" PORT="$(PORT)" exec $(BIN)/python -m mahjong_site.serve

test: $(VENV)/dev-installed
	$(BIN)/pytest --numprocesses auto --dist loadfile $(ARGS)

lint: $(VENV)/dev-installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

messages: $(VENV)/site-installed
	$(BIN)/python manage.py shell -v 0 -c "from tools.messages import main; main()"

bench: $(VENV)/dev-installed
	@$(BIN)/python -m benchmarks.site $(ARGS)

load: $(VENV)/dev-installed
	@$(BIN)/python -m benchmarks.load $(ARGS)

bench-engine: $(VENV)/dev-installed
	$(BIN)/python -m benchmarks.engine $(CASES)

# An environment left by an old Python, or by a start that failed before it had pip, is made again.
$(VENV)/site-installed: requirements.txt
	@if ! { $(BIN)/python $(IS_NEW_ENOUGH) && test -x $(BIN)/pip; } 2>/dev/null; then \
		$(PYTHON) $(IS_NEW_ENOUGH) || { \
			echo "This needs Python 3.11 or later, and $(PYTHON) is $$($(PYTHON) --version 2>&1)."; \
			echo "Install one from https://www.python.org/downloads/ and name it: make run PYTHON=python3.13"; \
			exit 1; } >&2; \
		$(PYTHON) -m venv --clear $(VENV); \
	fi
	$(PIP) -r requirements.txt
	@touch $@

# The MCR oracle is C++. Without a compiler its tests are skipped, and say so.
$(VENV)/dev-installed: requirements-dev.txt $(VENV)/site-installed
	grep -v '^PyMahjongGB' requirements-dev.txt > $(VENV)/portable.txt
	$(PIP) -r $(VENV)/portable.txt
	-$(PIP) -r requirements-dev.txt
	@touch $@
