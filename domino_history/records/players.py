"""Players' names in a record, and the entries that may be given by name."""

from domino_history.errors import unknown
from domino_history.files import fatal, place_of, report
from domino_history.files.tree import Items, Keys, Node, Text, placed
from domino_history.text import say

BY_SEAT = ("deal", "left", "scores")
MAX_NAME = 40


def put_in_seat_order(record: Keys) -> None:
    """Rewrite a record's tree so that `players` has any names, and every hand has its `deal` and goes by seats."""
    listed = record.get("hands")
    hands = [hand for hand in listed if isinstance(hand, Keys)] if isinstance(listed, Items) else []
    names = _names(record, hands)
    if not names:
        return
    record[placed(Text("players"), place_of(names))] = names
    seats = [name.strip().lower() for name in names if isinstance(name, Text)]
    for hand in hands:
        hand.setdefault("deal", placed(Keys(), place_of(hand)))
        for key in BY_SEAT:
            if isinstance(entries := hand.get(key), Keys):
                for name in entries.keys() - seats:
                    report(name, unknown("player", name, seats))
                missing = placed(Text("?"), place_of(entries))
                hand[key] = placed(Items(entries.get(name, missing) for name in seats), place_of(entries))
            elif isinstance(entries, Items) and len(entries) != len(names):
                raise fatal(entries, say("errors.deal.entries", key=key, count=len(entries), players=len(names)))
        if isinstance(leader := hand.get("leader"), Text) and not leader.strip().isdecimal():
            if (name := leader.strip().lower()) not in seats:
                raise fatal(leader, unknown("player", leader, seats))
            hand["leader"] = placed(Text(seats.index(name) + 1), place_of(leader))


def _names(record: Keys, hands: list[Keys]) -> Items | None:
    """From `players`, or else from the first entry that is given by name."""
    names: Node | None = record.get("players")
    if isinstance(names, Text) and "," in names:
        names = placed(Items(placed(Text(name.strip()), names.read_at) for name in names.split(",")), names.read_at)
    if not names and (named := next((hand["deal"] for hand in hands if isinstance(hand.get("deal"), Keys)), None)):
        names = placed(Items(key.as_typed for key in named if isinstance(key, Text)), place_of(named))
    if not isinstance(names, Items):
        return None
    seen = set()
    for name in names:
        if not (isinstance(name, Text) and 0 < len(name.strip()) <= MAX_NAME and "\n" not in name):
            raise fatal(name, say("errors.record.name", limit=MAX_NAME))
        if name.strip().lower() in seen:
            raise fatal(name, say("errors.record.same-name", name=name))
        seen.add(name.strip().lower())
    return names
