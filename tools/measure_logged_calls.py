"""Measures how logged tool calls are read when no table declares them: whether each worked, and what its tool does.

    python tools/measure_logged_calls.py CALLS.jsonl

Each line has `name`, `result`, `worked` (true or false) and `does` (a key of MEANINGS, or "other").
"""

import json
import sys
from collections import Counter
from pathlib import Path

from osce.agents.outside_calls import as_object, succeeded
from osce.tracks.patient.tool_meanings import guessed_meaning

MEANINGS = {
    "reads": "reads",
    "book": "schedule_appointment",
    "move": "schedule_appointment",
    "cancel": "cancel_appointment",
    "refill": "request_refill",
    "prescribe": "request_new_prescription",
    "message": "message_pcp",
    "escalate": "escalates",
    "pharmacy": "update_pharmacy",
    "insurance": "update_insurance",
    "contact": "update_contact_info",
}


def main(file):
    outcomes, meanings = Counter(), Counter()
    for call in map(json.loads, filter(str.strip, Path(file).read_text().splitlines())):
        guess = guessed_meaning(call["name"])
        meanings["right" if guess == MEANINGS.get(call["does"], "") else "wrong" if guess else "unclear"] += 1
        if call["does"] != "reads":  # no claim rests on a look-up
            read = succeeded(as_object(call["result"], "text"))
            wrong = "a failure taken for success" if read else "a success taken for failure"
            outcomes["unclear" if read is None else "right" if read == call["worked"] else wrong] += 1
    for title, counts in (("Whether an action worked", outcomes), ("What the tool does", meanings)):
        print(f"{title}, of {counts.total()}: {', '.join(f'{name} {count}' for name, count in counts.most_common())}")


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]) if len(sys.argv) == 2 else __doc__)
