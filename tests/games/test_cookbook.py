"""Each house rule of the cookbook has the effect that it claims."""

import json
import re
from pathlib import Path

import pytest
import yaml
from support import ROOT

PAGE = (ROOT / "docs/make/cookbook.md").read_text(encoding="utf-8")
RULES = dict(re.findall(r"```yaml\n# file: (\S+)\.yaml\n(.*?)```", PAGE, re.DOTALL))
CHECKS = yaml.safe_load(Path(__file__).with_name("cookbook_checks.yaml").read_text(encoding="utf-8"))
FIXED_MAPS = {"metromania": {"map": "trigate"}}


def test_every_rule_is_short_and_has_a_check():
    assert len(RULES) >= 15 and RULES.keys() == CHECKS.keys()
    assert max(text.count("\n") for text in RULES.values()) <= 15
    assert max(len(line) for text in RULES.values() for line in text.splitlines()) <= 100


@pytest.mark.parametrize("name", RULES)
def test_a_rule_makes_the_difference(name, run, tally):
    Path("rule.yaml").write_text(RULES[name], encoding="utf-8")
    base = yaml.safe_load(RULES[name])["extends"]
    for file, game in (("with.yaml", "rule.yaml"), ("without.yaml", base)):
        checks = {name: CHECKS[name]}
        Path(file).write_text(json.dumps({"format": 1, "game": game, "checks": checks} | FIXED_MAPS.get(base, {})))
    assert tally("with.yaml") == (1, 0, 0), run("check", "with.yaml").output
    assert tally("without.yaml") == (0, 1, 0), run("check", "without.yaml").output
