PYTHON ?= python3
BIN := .venv/bin
# Compiled modules shadow their sources, so any change to these means installing again.
ENGINE := pyproject.toml setup.py $(shell find $(addprefix src/reverie/,core games bots adapters) -name '*.py')

# The tests start Python hundreds of times, and most of the libraries' modules are never imported. So bytecode is
# cached as it is needed, even where the environment says not to.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run play test check check-types check-rest bench ladder

run: .venv/installed
	$(BIN)/reverie

play: .venv/installed
	$(BIN)/reverie play $(or $(GAME),emlekek) --save $(or $(SAVE),game-$(shell date +%Y%m%d-%H%M%S).txt)

test: check
	$(BIN)/pytest -n auto --maxprocesses 4 --dist worksteal

check: .venv/installed-dev node_modules/installed
	@$(MAKE) --no-print-directory -j 2 check-types check-rest

check-types:
	$(BIN)/mypy

check-rest:
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/lint-imports
	npm run --silent check

bench: .venv/installed-bench
	$(BIN)/python -m benchmarks.engine
	$(BIN)/python -m benchmarks.environments
	$(BIN)/python -m benchmarks.thinking
	$(BIN)/python -m benchmarks.review
	$(BIN)/python -m benchmarks.lab
	$(BIN)/python benchmarks/load.py
	$(BIN)/python benchmarks/load_growth.py

ladder: .venv/installed-dev
	$(BIN)/python -m benchmarks.ladder

$(BIN)/python:
	$(PYTHON) -m venv .venv

define install
	@echo "Installing Reverie into .venv. Compiling the engine takes a minute or two."
	@find src -name '*.so' -delete
	$(1) --quiet --editable '$(2)'
endef

# pip takes a minute to work out the hundred packages that the tests need, and uv a few seconds.
UV = VIRTUAL_ENV=.venv $(BIN)/uv pip install --reinstall-package reverie

$(BIN)/uv: | $(BIN)/python
	$(BIN)/python -m pip install --quiet uv

.venv/installed: $(ENGINE) | $(BIN)/python
	$(call install,$(BIN)/python -m pip install,.)
	@touch $@

.venv/installed-dev: $(ENGINE) | $(BIN)/uv
	tools/system-packages.sh
	$(call install,$(UV),.[dev])
	tools/browser.sh $(BIN)/python
	@touch .venv/installed $@

.venv/installed-bench: .venv/installed-dev
	$(call install,$(UV),.[dev,bench])
	@touch $@

node_modules/installed: package.json | .venv/installed-dev
	npm install --no-audit --no-fund
	@touch $@
