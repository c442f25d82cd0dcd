"""Plays Snake II by looking at the screen, and prints the game as a replay.

    python3 bot.py brickphone.jar > bot.replay
"""
import json
import subprocess
import sys

COLUMNS, ROWS, STEP_MS, MOST_STEPS = 20, 9, 88, 2000
MOVES = {"2": (0, -1), "4": (-1, 0), "6": (1, 0), "8": (0, 1)}
EMPTY, FOOD = "." * 16, "..#." ".##." "#..#" ".##."

phone = subprocess.Popen(["java", "-jar", sys.argv[1], "trace", "-"],
                         stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def send(line):
    print(line)
    print(line, file=phone.stdin, flush=True)


def look(frame, cell):
    """Returns a cell's 4x4 pixels, row by row."""
    left, top = 2 + 4 * cell[0], 10 + 4 * cell[1]
    return "".join(".#"[frame[84 * (y >> 3) + x] >> (y & 7) & 1]
                   for y in range(top, top + 4) for x in range(left, left + 4))


def beside(cell, key):
    return (cell[0] + MOVES[key][0]) % COLUMNS, (cell[1] + MOVES[key][1]) % ROWS


def choose(frame, head):
    """Returns the first key on the shortest way to the food, or else to the farthest cell."""
    first_key, queue = {head: None}, [head]
    for cell in queue:
        for key in MOVES:
            near = beside(cell, key)
            if near not in first_key and look(frame, near) in (EMPTY, FOOD):
                first_key[near] = first_key[cell] or key
                if look(frame, near) == FOOD:
                    return first_key[near]
                queue.append(near)
    return first_key[queue[-1]]


head, steps = (11, 4), 0
send("app snake\nset level 9\nwait 0")
for event in map(json.loads, phone.stdout):
    if "frame" in event:
        frame = bytes.fromhex(event["frame"])
    elif "end" in event:
        print("expect score", event["score"])
    elif "ready" in event:
        key, steps = choose(frame, head), steps + 1
        if key and steps <= MOST_STEPS:
            head = beside(head, key)
            send(f"tap {key}\nwait {STEP_MS}")
        elif not phone.stdin.closed:
            phone.stdin.close()  # Trapped, or tired. That ends the replay.
sys.exit(phone.wait())
