"""Writes recordings for the page's tests."""

from __future__ import annotations

import copy
import json
import random
from typing import Any


class Recording:
    """A recording of one root, feature 1, to which a test adds lines. Each takes a millisecond."""

    def __init__(self, state: object, name: str = "App") -> None:
        self.lines: list[dict[str, object]] = [{"format": "runnel-recording", "version": 1}]
        self.time = 0
        self.root(1, name, state)

    def add(self, kind: str, **fields: object) -> None:
        if kind in ["step", "effect", "end", "fault"]:
            self.time += 1000
            fields = {"time": self.time, **fields}
        self.lines.append({"type": kind, **fields})

    def root(self, feature: int, name: str, state: object) -> None:
        self.add("feature", id=feature, name=name)
        self.add("store", feature=feature, living=[feature], state=state)

    def child(self, feature: int, name: str, place: str, parent: int = 1) -> None:
        self.add("feature", id=feature, name=name, parent=parent, place=place)

    def step(self, action: str, *edits: object, feature: int = 1, **fields: object) -> None:
        self.add("step", feature=feature, cause="action", action=action, state=edits, **fields)

    def effect(self, effect: int, name: str, feature: int = 1) -> None:
        self.add("effect", id=effect, feature=feature, name=name, site="App/App.swift:12")

    def fault(self, cause: str, fix: str = "Mend it.") -> None:
        self.add("fault", feature=1, site="App/App.swift:30", cause=cause, fix=fix)

    def text(self) -> str:
        return "".join(json.dumps(line, ensure_ascii=False) + "\n" for line in self.lines)


def put(value: object, *path: object) -> dict[str, object]:
    return {"path": path, "set": value}


def delete(*path: object) -> dict[str, object]:
    return {"path": path, "delete": True}


def splice(at: int, remove: int, insert: list[Any], *path: object) -> dict[str, object]:
    return {"path": path, "at": at, "remove": remove, "insert": insert}


def shop() -> Recording:
    """A little of everything: five steps, three effects and two faults."""
    recording = Recording({"query": "", "rows": [], "sheet": None}, name="Shop")
    recording.step('.typed("tea")', put("tea", "query"))
    recording.effect(1, "search")
    recording.child(2, "Row", ".rows[7]")
    recording.child(3, "Row", ".rows[8]")
    rows = [{"id": 7, "isLiked": False}, {"id": 8, "isLiked": False}]
    found = [splice(0, 0, rows, "rows")]
    recording.add("step", feature=1, cause="update", effect=1, started=[2, 3], state=found)
    recording.add("end", effect=1, outcome="finished")
    toast = [{"feature": 3, "value": '.toast("Saved")'}]
    liked = put(True, "rows", 1, "isLiked")
    recording.step(".liked", liked, feature=3, mutations=[".setLiked(true)"], outputs=toast)
    recording.effect(2, "save", feature=3)
    recording.effect(3, "watch", feature=3)
    recording.add("end", effect=2, outcome="failed")
    recording.fault("Nothing caught an error.")
    recording.step(".remove(7)", splice(0, 1, [], "rows"), stopped=[2])
    recording.fault("An action came too late.")
    recording.step(".tick")
    return recording


def large(steps: int = 100_000, rows: int = 10_000) -> Recording:
    """Step n sets `count` to n and likes a row. Every other step starts an effect."""
    items = [{"id": row, "title": f"Row {row}", "likedAt": None} for row in range(rows)]
    recording = Recording({"count": -1, "rows": items})
    for row in range(rows):
        recording.child(row + 2, "Row", f".rows[{row}]")
    recording.step(".load", put(0, "count"), started=list(range(2, rows + 2)))
    for step in range(1, steps):
        row = step % rows
        edits = [put(step, "rows", row, "likedAt"), put(step, "count")]
        recording.step(f".liked({step})", *edits, feature=row + 2)
        if step % 2:
            recording.effect(step, "save", feature=row + 2)
            recording.add("end", effect=step, outcome="finished")
    return recording


def random_walk(seed: int, steps: int) -> tuple[Recording, list[object]]:
    """Random edits of the property `value`, and what it holds after each step."""
    chance = random.Random(seed)

    def value(depth: int) -> Any:
        kind = chance.randrange(4 if depth else 2)
        if kind < 2:
            return chance.choice([chance.randrange(99), "text", None, True])
        items = [value(depth - 1) for _ in range(chance.randrange(4))]
        return items if kind == 2 else dict(zip("abc", items))

    def edit(parent: Any, key: Any, path: list[object]) -> object:
        target = parent[key]
        keys = list(target) if isinstance(target, dict) else []
        places = list(range(len(target))) if isinstance(target, list) else keys
        if places and chance.random() < 0.6:
            inner = chance.choice(places)
            return edit(target, inner, [*path, inner])
        if isinstance(target, list) and chance.random() < 0.9:
            at = chance.randint(0, len(target))
            remove = chance.randint(0, len(target) - at)
            insert = [value(2) for _ in range(chance.randrange(3))]
            target[at : at + remove] = copy.deepcopy(insert)
            return splice(at, remove, insert, *path)
        if isinstance(target, dict) and chance.random() < 0.9:
            name = chance.choice("abcd")
            if name in target:
                del target[name]
                return delete(*path, name)
            parent, key, path = target, name, [*path, name]
        parent[key] = value(2)
        return put(copy.deepcopy(parent[key]), *path)

    state: dict[str, Any] = {"value": {"a": [1, 2], "b": {"c": 3}}}
    recording = Recording(copy.deepcopy(state))
    values = []
    for _ in range(steps):
        edits = [edit(state, "value", ["value"]) for _ in range(chance.randint(1, 3))]
        recording.step(".edit", *edits)
        values.append(copy.deepcopy(state["value"]))
    return recording, values
