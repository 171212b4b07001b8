"""The bot of http_bot.py, for a simulation: foolsgold simulate --bots 'python3 lines_bot.py,steady' ..."""
import json, sys
from http_bot import choose

for line in sys.stdin:
    print(json.dumps({"moves": [choose(json.loads(line))]}), flush=True)
