"""Deals with their right scores, from an independent referee."""

import json
from pathlib import Path

CASES_FILE = Path(__file__).with_name("rule-cases.jsonl")
CASES = [json.loads(line) for line in CASES_FILE.read_text().splitlines()]
