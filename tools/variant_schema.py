"""Derives schemas/variant.json from schemas/game.json. Run this file after a change to the latter."""

import json
from pathlib import Path

SCHEMAS = Path(__file__).resolve().parents[1] / "schemas"
WIDTH = 120
# These hold for a whole game, and a variant gives only a part.
WHOLE_GAME_ONLY = {"required", "dependentRequired", "oneOf", "not", "if", "else"}
REMOVE = {"description": "Takes this out of the game.", "const": "remove"}


def variant_schema(game):
    schema = partial(game)
    extends = {"description": "The game or variant to start from: a name, or a path from this file.", "type": "string"}
    house_rules = {
        "description": "House rules of the game, stacked under this file. 'linework list --house-rules' shows them.",
        "type": ["string", "array"],
        "items": {"type": "string"},
    }
    own = {"extends": extends, "house_rules": house_rules}
    return {
        **schema,
        "title": "Linework variant",
        "description": "Changes to a game, or an included file. A variant adds with 'new NAME:'.",
        "required": ["format"],
        "properties": {**own, **schema["properties"], "format": game["properties"]["format"]},
        "$defs": {name: partial(part) for name, part in schema["$defs"].items()},
    }


def partial(schema):
    """The schema with every key optional and removable, and a bare formula allowed for a main key."""
    result = {key: value for key, value in schema.items() if key not in WHOLE_GAME_ONLY and not key.startswith("x-")}
    if "properties" in schema:
        result["properties"] = {key: removable(part) for key, part in schema["properties"].items()}
    if isinstance(schema.get("additionalProperties"), dict):
        result["additionalProperties"] = removable(schema["additionalProperties"])
    if "x-main" in schema and schema["type"] == "object":
        result["type"] = ["object", "string", "number", "boolean"]
    return result


def removable(schema):
    result = partial(schema)
    if result.get("$ref", "").rpartition("/")[2] in ("formula", "message", "text", "name"):
        return result
    described = {"description": result.pop("description")} if "description" in result else {}
    return {**described, "anyOf": [result, REMOVE]}


def laid_out(value, indent=0, used=0):
    """JSON in which whatever fits on one line stays on one line."""
    flat = json.dumps(value, ensure_ascii=False)
    if indent + used + len(flat) < WIDTH or not isinstance(value, dict | list):
        return flat
    margin = " " * (indent + 2)
    if isinstance(value, list):
        return "[\n" + ",\n".join(margin + laid_out(item, indent + 2) for item in value) + f"\n{margin[2:]}]"
    rows = (f'{margin}"{key}": {laid_out(item, indent + 2, len(key) + 4)}' for key, item in value.items())
    return "{\n" + ",\n".join(rows) + f"\n{margin[2:]}}}"


if __name__ == "__main__":
    derived = variant_schema(json.loads((SCHEMAS / "game.json").read_text(encoding="utf-8")))
    (SCHEMAS / "variant.json").write_text(laid_out(derived) + "\n", encoding="utf-8")
