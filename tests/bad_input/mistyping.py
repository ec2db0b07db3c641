"""Requests as people and programs get them wrong, drawn from the forms' own schemas."""

import json
from decimal import Decimal
from random import Random
from urllib.parse import quote

from calculator.scoring.notation import write_tiles
from calculator.scoring.tiles import HONOUR, KINDS

MARKUP = "<zz>"  # no page may hold this unescaped
TEXTS = [
    *(
        "",
        " ",
        "\u3000",
        "\0",
        "\n",
        "a\r\nb: c",
        "\u202e1",
        "\ufeff",
        "\ufffd",
        "🀄",
        "🀫",
        "\u0301",
    ),
    *("0", "-0", "-1", "1", "2", "3", "4", "5", "99", "100", "9999", "1000000", "1000000000"),
    *("0.5", "0,5", ".", "-", "+", "1.", "0.0001", "0.00001", "0.000001", "1e999", "1e-999"),
    *("NaN", "inf", "0x10", "1_0", "²", "½", "٣", "三", "①", "㌀" * 200, "\ufdfa" * 200, "İ", "ß"),
    *(
        "9" * 30,
        "9" * 200,
        "0" * 199 + "1",
        "0." + "0" * 197 + "1",
        "9" * 5000,
        " " * 300,
        "," * 200,
    ),
    *("none", "None", "null", "true", "on", "count", "other", "tiles", "self", "east", "all"),
    *(
        "1,2",
        "1,1",
        "0,1,2,3",
        ";;;;;",
        "1/2/3/4",
        "10-20",
        "▲",
        "各",
        "1m",
        "0z",
        "[",
        "1f",
        "5555z",
    ),
    *("%", "%s", "{0}", "{", "'\"", "\\", "=1+1", "a=1&b", "../", "//x", MARKUP),
]
ESCAPES = [
    "%",
    "%f",
    "%zz",
    "%ff",
    "%c0%80",
    "%ed%a0%80",
    "%u4e2d",
    "%2500",
    "+",
    "%D6%D0",
    "é",
    ";",
]
# Written into JSON as they stand.
TOKENS = [
    *("null", "true", "false", "[]", "{}", "[[]]", "[null]", '{"a":1}', '{"9":1}', "[0,0]", "[9]"),
    *("1e999", "-1e999", "1e-999", "0e999999999", "1e999999999999999999999", "1e29", "1.0", "-0.0"),
    *("NaN", "Infinity", "9" * 5000, "0." + "1" * 5000, r'"\ud800"', r'"a\u0000"', r'{"\udfff":1}'),
    *("[" * 300 + "]" * 300, "[" * 5000 + "]" * 5000, '{"a":' * 5000 + "1" + "}" * 5000),
]
_WIDE = {code: code + 0xFEE0 for code in range(0x21, 0x7F)}


class Token(str):
    pass


class Typist(Random):
    """`slips` is the share of values that are wrong. Few slips get further into the site."""

    slips = 0.0
    player = 0

    def begin(self):
        self.slips = self.choice([0, 0, 0.02, 0.1, 0.4])
        self.player = self.randrange(4)

    def slipped(self):
        return self.random() < self.slips

    def some(self, items, most=5):
        items = list(items)
        return self.sample(items, self.randint(0, min(most, len(items))))

    def hand(self, sets):
        """Mostly a win or near one, from a few kinds, so that copies often run out."""
        low = self.choice([0, 0, 0, 9, HONOUR])
        kinds = range(low, self.choice([KINDS, KINDS, min(low + 9, KINDS), min(low + 18, KINDS)]))
        concealed, declared = [self.choice(kinds)] * 2, ""
        for _ in range(sets):
            tile = self.choice(kinds)
            is_run = tile < HONOUR and tile % 9 < 7 and self.random() < 0.6
            tiles = [tile, tile + 1, tile + 2] if is_run else [tile] * self.choice([3, 3, 3, 4])
            if len(tiles) == 4 or self.random() < 0.2:
                declared += self.choice(["[{}]", "({})"][: len(tiles) - 2]).format(
                    write_tiles(tiles)
                )
            else:
                concealed += tiles
        self.shuffle(concealed)
        tail = self.choice([concealed[-1:]] * 4 + [[], [], [self.choice(kinds)]])
        return declared + write_tiles(concealed[:-1] + tail).replace("5", self.choice("5555550"), 1)

    def patterns(self, part):
        """Mostly common ones, since rare ones nearly always contradict each other."""
        ids = self.some(self.choice([part.common_patterns] * 3 + [part.names]), 4)
        times = [""] * 12 + ["*2", "*3", " × 2", "*0", "*999"]
        named = [self.typed(id_) + self.choice(times) for id_ in ids]
        return self.choice([",", ",", " ", "、", "，"]).join(named) or "none"

    def scores(self, rules):
        if rules == "mcr":
            start, spread = self.choice([0, 500]), self.choice([0, 10, 300, 30_000])
            return ",".join(str(start + self.randint(-spread, spread)) for _ in range(4))
        players, start = self.choice([(4, 25000)] * 3 + [(4, 30000), (3, 35000)])
        spread = self.choice([0, 10, 300, 30_000])
        scores = [start + 100 * self.randint(-spread, spread) for _ in range(players - 1)]
        return ",".join(map(str, [*scores, start * players - sum(scores)]))

    def right(self, schema, components=None):
        """A value that the schema allows, with a slip here and there inside a list or an object."""
        if "$ref" in schema:
            return self.right(components[schema["$ref"].rpartition("/")[2]], components)
        if schema.get("title") == "Player":  # seldom the one just named
            self.player = (self.player + 1) % 4
            return self.player if self.random() < 0.9 else self.randrange(5)
        if options := schema.get("anyOf") or schema.get("oneOf"):
            return self.right(self.choice([*options, *options[:2] * 3]), components)
        if listed := schema.get("enum") or schema.get("examples"):
            return self.choice(listed)
        match schema.get("type"):
            case "object":
                known, needed = schema["properties"], schema["required"]
                names = [*needed, *self.some(known, 3), *(known.keys() & self.some(["from"] * 3))]
                kept = [name for name in names if not self.slipped()]
                return {name: self.json_value(known[name], components) for name in sorted(kept)}
            case "array":
                count = schema["minItems"] + self.choice([0, 0, 0, 0, 1, 1, 2, 4])
                return [self.json_value(schema["items"], components) for _ in range(count)]
            case "integer" | "number":
                least, most = Decimal(str(schema["minimum"])), int(schema["maximum"])
                step = schema.get("multipleOf", 1)
                small = [self.randint(0, min(most, top)) * step for top in (3, 3, 12, 12, 12)]
                picked = max(least, self.choice([least, most, *small]))
                return int(picked) if picked == int(picked) else float(picked)
        return schema.get("const", "")

    def wrong(self, text):
        at = self.randint(0, len(text))
        return self.choice(
            [
                *self.sample(TEXTS, 4),
                text.translate(_WIDE),
                f" {text.upper()} ",
                text[:at],
                text[:at] + self.choice(TEXTS) + text[at:],
                text * 2,
            ]
        )

    def typed(self, text):
        return self.wrong(text) if self.slipped() else text

    def json_value(self, schema, components):
        value = self.right(schema, components)
        return self.wrong_json(value) if self.slipped() else value

    def wrong_json(self, value):
        token = Token(self.choice(TOKENS))
        return self.choice(
            [token, token, self.wrong(str(value)[:50]), [value], self.randint(-1, 6)]
        )

    def json(self, value):
        if isinstance(value, dict):
            pairs = [f"{json.dumps(key)}:{self.json(each)}" for key, each in value.items()]
            return "{" + ",".join(pairs + (self.some(pairs, 1) if self.slipped() else [])) + "}"
        if isinstance(value, list):
            return "[" + ",".join(map(self.json, value)) + "]"
        return value if isinstance(value, Token) else json.dumps(value)

    def saved(self, text):
        """As an editor or a broken download might leave a file."""
        if not self.slipped():
            return text.encode()
        data = text.encode(self.choice(["utf-8-sig", "utf-16", "utf-32", "gb18030"]))
        return self.choice([data, data[: self.randint(0, len(data))], self.randbytes(20)])

    def fields(self, parameters, most=5):
        """Some of a form's parameters, as they should be."""
        # A table has a number for every pattern, and those would crowd out its house rules.
        names = [name for name in parameters if "value_" not in name or self.random() < 0.1]
        chosen = self.some(names, most)
        return {name: str(self.right(parameters[name].schema())) for name in chosen}

    def query(self, fields):
        pairs = [f"{quote(name)}={quote(self.typed(text))}" for name, text in fields.items()]
        while pairs and self.slipped():
            pair = self.choice(pairs)
            name = pair.partition("=")[0]
            repeated = f"{name}={quote(self.choice(TEXTS))}"
            pairs.append(self.choice([repeated, name, "=", pair + self.choice(ESCAPES)]))
        return "&".join(pairs)
