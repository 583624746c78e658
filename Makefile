PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin

.PHONY: demo test lint reader

demo: $(VENV)/installed
	$(BIN)/figmill read docs/pictures/sketch.jpg --as mermaid
	$(BIN)/figmill flowcharts -o demo -n 240 --split flowcharts --difficulty easy,medium,hard
	$(BIN)/figmill charts -o demo -n 232 --split charts
	$(BIN)/figmill view demo -o demo/gallery.html

test: $(VENV)/test-installed
	$(BIN)/pytest -n auto

lint: $(VENV)/test-installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

reader: $(VENV)/installed
	$(BIN)/pip install --quiet --editable '.[train]'
	for fonts in bundle/reader-fonts/*/; do (cd $$fonts && $(abspath $(BIN))/deno install --frozen --quiet) || exit; done
	$(BIN)/figmill run reader -o reader/data
	$(BIN)/figmill train reader/data --model builtin --from-scratch --fonts bundle/reader-fonts -o reader/run

$(VENV)/installed: pyproject.toml bundle/deno.lock bundle/hook.py $(wildcard bundle/*.js) $(shell find src -name icons.yaml)
	$(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --quiet --editable .
	touch $@

$(VENV)/test-installed: $(VENV)/installed
	$(BIN)/pip install --quiet --editable '.[test,lint]'
	touch $@
