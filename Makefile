BIN := .venv/bin
# Compiled modules shadow their sources, so any change to these means installing again.
ENGINE := pyproject.toml setup.py $(shell find $(addprefix src/reverie/,text core contracts games bots adapters) -name '*.py')
# pip takes a minute to work out the hundred packages that the tests need, and uv a few seconds.
UV := VIRTUAL_ENV=.venv $(BIN)/uv pip install --quiet
PYTEST := $(BIN)/pytest -n auto --maxprocesses 4 --dist worksteal
QUICK_TESTS := $(addprefix tests/,app clubs engine records table text tutorial test_docs.py)
LOWEST := build/lowest
LOWEST_UV := $(BIN)/uv pip install --quiet --python $(LOWEST)
LOWEST_TESTS := tests/app tests/server tests/release tests/records tests/terminal tests/adapters/test_pettingzoo.py \
	tests/adapters/test_openspiel.py $(addprefix tests/lab/test_,command.py presentation.py workers.py)

# The tests start Python hundreds of times, so bytecode is cached even where the environment says not to.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: always run play site preview quick test test-wide test-image lowest check browser bytecode bench ladder

run: .venv/installed
	$(BIN)/reverie

play: .venv/installed
	$(BIN)/reverie play $(or $(GAME),emlekek) --save $(or $(SAVE),game-$(shell date +%Y%m%d-%H%M%S).txt)

# Compiling uses one core, so the checks and the browser's download go on beside it.
test: .venv/tools .venv/site-tools
	@$(MAKE) --no-print-directory -j 3 .venv/installed-dev check browser bytecode site
	$(PYTEST) -m "not wide"

# For contributors: the checks, and the tests that need no browser, no build and no other process.
quick: .venv/tools
	@$(MAKE) --no-print-directory -j 2 .venv/installed-dev check
	$(PYTEST) $(QUICK_TESTS)

# The rest of the static edition's tests, other browsers, real networks and the oldest libraries.
# Those in tests/wide run where nothing can reach the internet.
test-wide: .venv/installed-dev node_modules/installed browser site
	$(PYTEST) -m wide tests/browser
	tools/wide-packages.sh
	tools/offline.sh $(BIN)/pytest -n 2 tests/wide
	@$(MAKE) --no-print-directory lowest

# The Dockerfile, built with buildah on a base made with debootstrap. It needs root, and takes about six minutes.
test-image: .venv/installed-dev
	tools/wide-packages.sh
	PATH="$$PATH:/usr/sbin" $(BIN)/pytest tests/image

# The tests that put our libraries to work, with each at the lowest version that pyproject.toml allows.
lowest: .venv/installed-dev
	$(BIN)/uv venv --quiet --clear --python $(BIN)/python $(LOWEST)
	REVERIE_COMPILE=0 $(LOWEST_UV) --resolution lowest-direct --editable '.[lab,pettingzoo,openspiel]'
	$(LOWEST_UV) httpx hypothesis pyte pytest pytest-xdist
	$(LOWEST)/bin/pytest -n 2 --dist worksteal $(LOWEST_TESTS)

site: .venv/site-tools
	PYTHONPATH=src $(BIN)/python -m tools.site --server "$$SERVER"

preview: site
	$(BIN)/python -m http.server --bind 127.0.0.1 --directory site $(or $(PORT),8080)

check: .venv/tools node_modules/installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	PYTHONPATH=src $(BIN)/lint-imports
	PYTHONPATH=src $(BIN)/python -m tools.client_types --check
	PYTHONPATH=src $(BIN)/python -m tools.languages --check
	npm run --silent check
	npm run --silent lint

browser: .venv/tools
	tools/browser.sh $(BIN)/python

# Otherwise every test worker would compile these libraries for itself.
bytecode: check
	$(BIN)/python -m compileall -q src
	$(BIN)/python -c 'import distributed, httpx, hypothesis, joblib, matplotlib.figure, pettingzoo.test'
	$(BIN)/python -c 'import playwright.sync_api, pytest, rich.progress, scipy.stats, starlette, typer, uvicorn'

bench: .venv/installed-dev .venv/site-tools browser benchmarks/boardgame/node_modules/installed
	$(UV) --requirement pyproject.toml --extra bench
	$(BIN)/python -m benchmarks.engine
	$(BIN)/python -m benchmarks.environments
	$(BIN)/python -m benchmarks.thinking
	$(BIN)/python -m benchmarks.review
	$(BIN)/python -m benchmarks.lab
	$(BIN)/python -m benchmarks.static_edition
	$(BIN)/python benchmarks/load.py
	$(BIN)/python benchmarks/load_growth.py
	$(BIN)/python -m benchmarks.long_history
	$(BIN)/python -m benchmarks.fairness
	$(BIN)/python -m benchmarks.clubs

ladder: .venv/installed-dev
	$(BIN)/python -m benchmarks.ladder

# Checked every time. The file changes, and so everything is installed again, only when .venv has to be made anew.
.venv/pyvenv.cfg: always
	@tools/venv.sh

.venv/tools: pyproject.toml .venv/pyvenv.cfg
	tools/system-packages.sh
	$(BIN)/python -m pip install --quiet uv
	$(UV) --requirement pyproject.toml --extra dev
	@touch $@

.venv/site-tools: tools/site/requirements.txt .venv/pyvenv.cfg
	$(BIN)/python -m pip install --quiet --requirement $<
	@touch $@

define install
	@echo "Installing Reverie into .venv. Compiling the engine takes a minute or two."
	@find src -name '*.so' -delete
	$(1) --editable .
	@touch .venv/installed $@
endef

# Playing imports only a small part of the libraries, so their bytecode is left until it is needed.
.venv/installed: $(ENGINE) .venv/pyvenv.cfg
	$(call install,$(BIN)/python -m pip install --quiet --no-compile)

.venv/installed-dev: $(ENGINE) .venv/pyvenv.cfg | .venv/tools
	$(call install,$(UV) --reinstall-package reverie)

node_modules/installed: package.json | .venv/tools
	npm install --no-audit --no-fund
	@touch $@

benchmarks/boardgame/node_modules/installed: benchmarks/boardgame/package.json | .venv/tools
	cd benchmarks/boardgame && npm install --no-audit --no-fund --no-package-lock --ignore-scripts
	@touch $@
