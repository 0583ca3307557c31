# Every target does its own set-up, and repeats only what is out of date.

HOST = 127.0.0.1
PORT = 8000
DATA =
SEED = 1
DATABASE = sqlite
PYTHON ?=

BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check --no-input
NPM := npm --prefix web --silent
PAGE := services/pisti_gateway/page/index.html
NODE_MODULES := web/node_modules/.package-lock.json
# Folders are listed too, so that deleting a file also rebuilds the page.
PAGE_SOURCES := $(shell find web -mindepth 1 -name node_modules -prune -o -print) $(wildcard libs/*/*.json libs/pisti_texts/catalogues/*.json)
IMAGE_ARGS := --network=host --build-arg PYTHON_IMAGE --build-arg NODE_IMAGE

.PHONY: help bench chaos run setup setup-run test test-postgresql test-stress test-browsers screenshots pictures lint dist lock image deploy test-deploy
.PHONY: lint-python lint-page lint-types
.DELETE_ON_ERROR:

help:
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "make %-15s %s\n", $$1, $$2 }' Makefile

run: setup-run ## Run the site; HOST=0.0.0.0 lets your network in, PORT and DATA are optional
	@exec $(BIN)/pisti up --host "$(HOST)" --port "$(PORT)" $(if $(DATA),--data "$(DATA)")

# Whatever may ask for a password stays out of the parallel jobs, which have no terminal.
test: $(BIN)/pip ## Run every check, and the tests of logic, services and Chromium
	@$(MAKE) --no-print-directory --jobs 3 .venv/.compiled $(PAGE) lint
	@$(MAKE) --no-print-directory setup
	$(BIN)/pytest --numprocesses 3 --dist loadfile --no-loadscope-reorder

test-postgresql: setup-run .venv/.dev ## Test the club on PostgreSQL, through PgBouncer
	@deploy/install-programs.sh postgresql pgbouncer
	TEST_DATABASE=pgbouncer $(BIN)/pytest tests/club --numprocesses 3 --dist loadfile

test-stress: setup ## Test a site under crowds and faults, with the machine to itself
	$(BIN)/pytest tests/bounds tests/chaos

test-browsers: setup-run .venv/.dev ## Play in Firefox and WebKit, on Debian; screenshots go to build/browsers
	@deploy/install-programs.sh firefox-esr webkit2gtk-driver xvfb
	$(BIN)/pytest tests/firefox_and_webkit

screenshots: setup ## Write every screen at phone and desktop size into build/screenshots
	$(BIN)/python -m tests.journeys.screenshots

pictures: setup ## Take the README's pictures anew
	$(BIN)/python -m tests.journeys.screenshots.readme

bench: setup-run .venv/.dev ## Measure speed and cost; takes about 45 minutes, on a quiet machine
	@PYTHON=$(BIN)/python deploy/install-programs.sh chromium cc
	$(BIN)/python -m tests.bench

chaos: setup-run .venv/.dev ## Play 100 tables through crashes and bad networks, and check every game; SEED=N DATABASE=postgresql
	@deploy/install-programs.sh cc $(filter postgresql,$(DATABASE))
	$(BIN)/python -m tests.chaos --seed $(SEED) --database $(DATABASE)

lint: lint-python lint-page lint-types ## Run the checks alone

lint-python: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

lint-page: $(NODE_MODULES)
	$(NPM) run check
	$(NPM) run lint
	$(NPM) run lint:peers

lint-types: .venv/.installed $(NODE_MODULES)
	$(NPM) run types:check

dist: .venv/.dev $(NODE_MODULES) ## Build the sdist and the wheel, with the page inside, into dist/
	rm -rf dist
	$(BIN)/python -m build

deploy: image ## Start or upgrade the site with Docker Compose; DOMAIN=example.org adds HTTPS
	@deploy/compose.sh start

image: ## Build the image of the six services
	$(if $(WITH_DOCKER),$(WITH_DOCKER) --online) docker build $(IMAGE_ARGS) --file deploy/Dockerfile --tag pisti .

# Without a Docker engine of your own, a wrapper beside the checkout can lend one.
test-deploy: WITH_DOCKER ?= $(if $(DOCKER_HOST),,$(wildcard ../shared/tools/with-docker))
test-deploy: setup-run .venv/.dev image ## Test the image, Compose, and the services on containers of NATS, Redis and PostgreSQL
	$(WITH_DOCKER) $(BIN)/pytest tests/deploy
	TEST_CONTAINERS=1 $(WITH_DOCKER) $(BIN)/pytest tests/services tests/club --numprocesses 2 --dist loadfile

lock: .venv/.dev ## Lock the dependencies in pyproject.toml; UPGRADE=1 takes the newest
	$(LOCK) --output-file requirements.txt
	$(LOCK) --output-file requirements-dev.txt --extra dev --constraints requirements.txt
LOCK = $(BIN)/uv pip compile pyproject.toml --quiet --universal --python-version 3.11 --no-annotate \
	--custom-compile-command "make lock" $(if $(UPGRADE),--upgrade)

setup: setup-run .venv/.dev ## Install all that running and testing need
	@PYTHON=$(BIN)/python deploy/install-programs.sh chromium kubectl cc

setup-run: .venv/.compiled $(PAGE)
	@deploy/install-programs.sh nats-server redis-server

$(BIN)/pip:
	@python=$$(deploy/choose-python.sh $(if $(PYTHON),"$(PYTHON)")) && \
		PYTHON="$$python" deploy/install-programs.sh venv && "$$python" -m venv .venv

.venv/.installed: requirements.txt pyproject.toml | $(BIN)/pip
	@echo "Installing the Python packages into .venv"
	@$(PIP) --requirement requirements.txt --editable .
	@touch $@

.venv/.dev: requirements-dev.txt | .venv/.installed
	@echo "Installing the Python test tools into .venv"
	@$(PIP) --requirement requirements-dev.txt
	@touch $@

.venv/.compiled: .venv/.installed $(wildcard libs/pisti_ai/*.py libs/pisti_ai/*/*.py)
	@echo "Compiling the computer players"
	@$(BIN)/python -m compileall -q libs services
	@$(BIN)/python -c "import pisti_ai; pisti_ai.warm_up()"
	@touch $@

$(NODE_MODULES): web/package-lock.json
	@node -e 'const [a, b] = process.versions.node.split("."); process.exit(a * 1000 + +b < 20019 ? 1 : 0)' \
		2>/dev/null || { echo "Pişti needs Node 20.19 or newer." >&2; exit 1; }
	@echo "Installing the page's packages into web/node_modules"
	@npm --prefix web ci --include=dev --no-audit --no-fund --loglevel=error
	@touch $@

$(PAGE): $(NODE_MODULES) $(PAGE_SOURCES)
	@echo "Building the page"
	@$(NPM) run build -- --logLevel warn
	@touch $@
