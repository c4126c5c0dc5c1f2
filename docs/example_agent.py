#!/usr/bin/env python3
"""A small Ropeburn agent: it runs at the nearest enemy, jumps what blocks it, and leads its shots.

    ropeburn-tool match wreck --bot chaser:2 --agent 'python3 example_agent.py'
"""
import json
import math
import sys
from typing import Any

Record = dict[str, Any]

TICKS_PER_SECOND = 60
SHOT_SPEED = {"blaster": 60, "rocket": 34, "grenade": 30}  # The others hit at once.


def aim_at(me: Record, enemy: Record, age_ticks: int) -> float:
    """Degrees toward where the enemy will be when a shot gets there."""
    distance = math.hypot(enemy["x"] - me["x"], enemy["y"] - me["y"])
    seconds = age_ticks / TICKS_PER_SECOND + distance / SHOT_SPEED.get(me["weapon"], math.inf)
    x = enemy["x"] + enemy["vx"] * seconds
    return math.degrees(math.atan2(me["y"] - enemy["y"], x - me["x"]))  # y grows downward.


def answer(now: Record) -> str:
    me = now["self"]
    enemies = [player for player in now["players"] if not player["ally"]]
    buttons = []
    if enemies:
        enemy = min(enemies, key=lambda other: math.hypot(other["x"] - me["x"],
                                                          other["y"] - me["y"]))
        aim = aim_at(me, enemy, now["tick"] - now["seen"])
        rightward = enemy["x"] > me["x"]
        # The aim takes time to turn, so wait until it is nearly there.
        if not enemy["shielded"] and abs((aim - me["aim"] + 180) % 360 - 180) < 10:
            buttons.append("fire")
    else:
        rightward = now["tick"] // (4 * TICKS_PER_SECOND) % 2 == 0
        aim = 0 if rightward else 180
    buttons.append("right" if rightward else "left")
    # Jump is let go now and then, because only a new press jumps again.
    if abs(me["vx"]) < 6 and now["tick"] % 30 < 25:
        buttons.append("jump")
    return f"{'+'.join(buttons)} {aim:.1f}"


def main() -> None:
    sys.stdin.readline()  # The seat, the mode and the map, which this agent does without.
    for line in sys.stdin:
        print(answer(json.loads(line)), flush=True)


if __name__ == "__main__":
    main()
