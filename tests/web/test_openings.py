"""The prepared deals say just what the engine would."""

import gzip
import json
import random
from dataclasses import replace

from domino_history.web.bundling import bundle, openings
from domino_history.web.bundling.opening_tree import ROOMS, opening_tree
from domino_history.web.handler import TableHandler
from domino_history.web.setup import prepared_deal
from tests.web.conftest import Elements

SHOWN = ("state", "ruleset", "parts", "say", "pause", "focus")


def reply_of(tree, node, room=0):
    places = node["reply"]["parts"] | {"line": node["lines"][room]}
    return node["reply"] | {"parts": {part: tree["html"][place] for part, place in places.items()}}


def controls(reply):
    cloth = "".join(reply["parts"][part] for part in ("line", "refusal", "prompt", "status", "pieces"))
    found = (each for each in Elements(cloth).found if each.get("data-do") not in (None, "panel"))
    return [f"{each['data-do']} {each.get('data-value', '')}" for each in found]


def resumed(games, fixed_game, text, room):
    handler = TableHandler(games, fixed_game)
    handler.line_size = ROOMS[room]
    return handler, handler.answer("open", {}, {"texts": {"key": text}, "current": "key"})


def test_every_game_answers_its_whole_first_turn_and_each_reply_is_the_engines(games):
    chance = random.Random(1)
    for name in games:
        tree = json.loads(json.dumps(opening_tree(games[name], 1)))
        nodes = tree["nodes"]
        for room in range(len(ROOMS)):
            node = moved = nodes[0]
            engine, reply = resumed(games, name, node["reply"]["save"], room)
            while True:
                prepared = reply_of(tree, node, room)
                assert [prepared.get(key) for key in SHOWN] == [reply.get(key) for key in SHOWN], name
                if "save" in prepared and node is not nodes[0]:
                    assert json.loads(prepared["save"]) == json.loads(reply["save"]) | {"time": 1}
                moved = node if "save" in prepared else moved
                following = moved["next"] | node["next"]
                offered = ["advance "] if prepared["state"] == "waiting" else controls(prepared)
                if moved is nodes[0] or prepared["state"] == "waiting":
                    assert set(offered) <= set(following), name
                if (edge := chance.choice(offered)) not in following:
                    break
                action, value = edge.split(" ")
                node, reply = nodes[following[edge]], engine.answer(action, {"value": value})


def test_a_table_for_all_games_differs_only_in_its_heading(games, tmp_path):
    games = {name: games[name] for name in ("1762-cards", "1914-bergen")}
    bundle.write_openings(tmp_path, games.values(), str)
    tree = json.loads(gzip.decompress((tmp_path / "1914-bergen.0.bin").read_bytes()))
    prepared = reply_of(tree, tree["nodes"][0])
    assert resumed(games, "", prepared["save"], 0)[1]["parts"] == prepared["parts"] | {"heading": tree["heading"]}


def test_prepared_deals_differ_and_the_hands_after_one_are_each_readers_own(games, reader):
    ruleset = games["1911-block"].ruleset()
    assert len({str(prepared_deal(ruleset, number).hand.deal) for number in range(8)}) == 8
    first, second = set(), set()
    for _ in range(2):
        you = reader().sit(prepared_deal(ruleset, 0))
        you.finish_hand()
        first.add(str(you.hand.moves))
        you.do("next")
        second.add(str(you.hand.deal))
    assert (len(first), len(second)) == (1, 2)


def test_they_are_made_once_and_again_for_a_changed_rule_file(games, tmp_path, monkeypatch):
    started = []
    monkeypatch.setattr(openings, "cache_entry", lambda _, name: tmp_path / "cache" / name)
    plain = openings.child_python
    monkeypatch.setattr(openings, "child_python", lambda *a, **k: started.append(1) or plain(*a, **k))
    game = replace(games["1914-bergen"], path=tmp_path / "bergen.yaml")
    for rules in ("one", "one", "another"):
        game.path.write_text(rules)
        bundle.write_openings(tmp_path / "site", [game], str)
    assert len(started) == 2
    files = json.loads((tmp_path / "site" / openings.INDEX).read_text())[game.name]
    trees = [json.loads(gzip.decompress((tmp_path / "site" / file).read_bytes())) for file in files]
    assert len({tree["nodes"][0]["reply"]["save"] for tree in trees}) == openings.DEALS_OF_THE_FIRST_GAME
