"""Plays one match over plain HTTP: python3 http_bot.py URL [CODE]. With no code, it plays four of the server's bots."""
import json, random, sys, time, urllib.error, urllib.request


def choose(seat):
    """Your bot goes here. It has `shared`, `own` and the new `events` to go by, and returns one of `moves`."""
    return random.choice(seat["moves"])


def call(url, token="", body=None):
    headers = {"Content-Type": "application/json", **({"Authorization": f"Bearer {token}"} if token else {})}
    request = urllib.request.Request(url, body and json.dumps(body).encode(), headers)
    for tries_left in reversed(range(60)):
        try:
            with urllib.request.urlopen(request, timeout=40) as answer:
                return json.load(answer)
        except OSError as error:  # A server that is busy or restarting is asked again. A move sent twice counts once.
            refused = isinstance(error, urllib.error.HTTPError) and error.code not in (429, 502, 503, 504)
            if refused or not token or not tries_left:
                sys.exit(error.read().decode() if isinstance(error, urllib.error.HTTPError) else str(error))
            time.sleep(1)


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    tables, me = sys.argv[1].rstrip("/") + "/api/tables", {"name": "Python", "bot": True}
    if len(sys.argv) == 3:
        ticket = call(f"{tables}/{sys.argv[2]}/places", body=me)
    else:
        ticket = call(tables, body={**me, "game": "dark-cave", "bots": 4, "start": True})
        call(f"{tables}/{ticket['code']}/commands", ticket["token"], {"type": "pace", "pace": "instant"})
    table, token, seat = f"{tables}/{ticket['code']}", ticket["token"], {"cursor": "", "moves": [], "result": None}

    while not seat["result"]:
        if seat["moves"]:
            answer = call(f"{table}/moves", token, {"match": seat["match"], "after": seat["played"], "moves": [choose(seat)]})
            if not answer["ok"]:
                print(answer["message"], file=sys.stderr)
        seat = call(f"{table}/seat?after={seat['cursor']}", token)
    print(f"Match {seat['match']}: I had seat {seat['seat']}, and the winners are {seat['result']['outcome']['winners']}.")
