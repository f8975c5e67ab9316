#!/usr/bin/env python3
"""Checks every roll of an exported game, and prints every shuffle. It checks the hands of a game of rounds and the draw of a game of chits, and follows every card at a table.

    python3 check_dice.py g7.json

It shares no code with umpire. fairness.md gives the method.
"""
import gzip, hashlib, hmac, itertools, json, struct, sys


def words(secret, salts, label):
    fields = [text.encode() for text in [*salts, label]]
    message = b"".join(struct.pack(">I", len(field)) + field for field in fields)
    for block in itertools.count():
        yield from struct.unpack(">8I", hmac.digest(secret, message + struct.pack(">I", block), "sha256"))


def below(n, stream):
    return next(word for word in stream if word < 2**32 - 2**32 % n) % n


def shuffled(n, stream):
    order = list(range(n))
    for i in range(n - 1, 0, -1):
        j = below(i + 1, stream)
        order[i], order[j] = order[j], order[i]
    return order


def expect(what, given, right):
    if given != right:
        sys.exit(f"WRONG: {what} is given as {given}, and must be {right}")


def salts_after(event, salts, game):
    if "salt" not in event.get("act", {}):
        return salts
    print("salt", event["act"]["kind"], event["act"]["salt"])
    return [*game["salts"], event["act"]["salt"]]


def check_board_game(game, secret, steps):
    salts = game["salts"]
    for event in itertools.chain(*steps):
        salts = salts_after(event, salts, game)
        if event["type"] == "shuffle":
            print("shuffle", event["detail"], *shuffled(event.get("count", 0), words(secret, salts, event["detail"])))
        for die in event.get("dice", []) + [event] * ("roll" in event):
            roll = 1 + below(10, words(secret, salts, die["label"]))
            expect(die["label"], die["roll"], roll)
            print("roll", die["label"], roll)


def check_deals(game, secret, steps, sides):
    """In a game of rounds each shuffle must take its side's next label, and deal from its front."""
    armies = {army["id"]: army for side in sides for army in side.get("armies", [])}
    salts, counts, after_step, hands = game["salts"], {}, [], {}
    for events in steps:
        for event in events:
            act, turn, side, army = event.get("act", {}), event["turn"], event.get("side"), armies.get(event.get("army"))
            if act.get("kind") in ("taken-back", "rolled-back"):
                counts = after_step[act.get("back", 0)]
            if "salt" in act:
                salts = [*game["salts"], act["salt"]]
            if event["type"] == "shuffle":
                counts = {**counts, side: counts.get(side, 0) + 1}
                expect("the label of a shuffle", event["detail"], f"{turn}/{side}/draw/shuffle/{army['id']}/{counts[side]}")
                order = shuffled(len(army["cards"]), words(secret, salts, event["detail"]))
                hands[army["id"]] = sorted(army["cards"][n]["number"] for n in order[: army["hands"][:turn][-1]])
            elif event["type"] == "draw" and "cards" in event:
                hand = [int(card) for card in event["cards"]]
                # Only a first hand may be the scenario's own, with no shuffle.
                expect(f"the hand of {army['id']} in turn {turn}", hand, hands.pop(army["id"], hand if turn == 1 else "shuffled"))
                print("hand", turn, army["id"], *hand)
        after_step.append(counts)


class Cup:
    """Follows a game of chits. Each chit must come from the front of the latest shuffle, unless its side had ordered it led."""

    def __init__(self, game, secret, chits):
        self.game, self.secret, self.salts = game, secret, game["salts"]
        self.places = {chit["id"]: n for n, chit in enumerate(chits)}
        self.sides = {chit["id"]: chit["side"] for chit in chits}
        self.chit_of = {formation: chit["id"] for chit in chits for formation in chit["formations"]}
        # The position. Its values are replaced and never changed, so a copy of it is all that a rollback needs.
        self.now = {"turn": 0, "shuffles": 0, "left": [], "leads": {}}
        self.after_step = []
        # These last for part of one step. `filled` is what went into a cup from which nothing has been drawn yet.
        self.initiative, self.bonus, self.filled, self.owes_shuffle = None, [], None, False

    def step(self, events):
        for event in events:
            kind = event["type"]
            if kind == "act":
                self.act(event["act"])
            elif kind == "standing" and event["detail"].startswith("lead "):
                self.now["leads"] = {**self.now["leads"], event["side"]: self.chit_of.get(event["detail"].split()[1])}
            elif kind == "initiative":
                self.initiative, self.bonus = event["side"], []
            elif kind == "bonus":
                self.bonus = event["chits"]
            elif kind == "shuffle":
                self.shuffle(event)
            elif kind == "chits":
                self.draw(event)
        expect("the cup's shuffle after a fresh salt", "missing" if self.owes_shuffle else "made", "made")
        self.after_step.append(dict(self.now))

    def act(self, act):
        if act["kind"] in ("taken-back", "rolled-back"):
            self.now = dict(self.after_step[act.get("back", 0)])
        if "salt" in act:
            self.salts, self.owes_shuffle = [*self.game["salts"], act["salt"]], bool(self.now["left"])

    def in_order(self, chits):
        expect("the chits that the scenario lacks", [chit for chit in chits if chit not in self.places], [])
        return sorted(chits, key=self.places.get)

    def shuffle(self, event):
        """Only a new turn or a fresh salt brings one, or the judge could shuffle until it liked the order."""
        chits, now = event.get("chits", []), self.now
        if self.owes_shuffle:
            expect("what is shuffled again", chits, self.in_order(now["left"]))
            now["shuffles"], self.owes_shuffle = now["shuffles"] + 1, False
        else:
            expect("what is left in the cup when it is filled", now["left"], [])
            expect("what goes into the cup", chits, self.in_order(chits))
            now["turn"], now["shuffles"], self.filled = now["turn"] + 1, 1, chits
        expect("the label of a shuffle", event["detail"], f"{now['turn']}//draw/shuffle/cup/{now['shuffles']}")
        now["left"] = [chits[n] for n in shuffled(len(chits), words(self.secret, self.salts, event["detail"]))]
        print("cup", event["detail"], *now["left"])

    def draw(self, event):
        chits, turn = event["chits"], self.now["turn"]
        led = chits[:1] if event.get("cause") == "led" else []
        if self.filled is None:
            expect(f"the chit led in the middle of turn {turn}", led, [])
        else:
            self.check_filling(led)
        coming = led + self.now["left"]
        expect(f"the draw in turn {event['turn']}", chits, coming[: len(chits)])
        expect(f"the turn and side of {chits}", {(event["turn"], event["side"])}, {(turn, self.sides[chit]) for chit in chits})
        self.now["left"] = coming[len(chits) :]
        print("chits", turn, event["side"], *chits)

    def check_filling(self, led):
        """A chit is in a turn once, and again for a bonus. The one that `lead` names comes first, if it is in at all."""
        turn, chits, self.filled = self.now["turn"], led + self.filled, None
        expect(f"the chit led in turn {turn}", led, [chit for chit in {*chits} if chit == self.now["leads"].get(self.initiative)])
        bonus = [chit for chit in {*self.bonus} if self.sides.get(chit) == self.initiative]
        expect(f"the chits of turn {turn}", self.in_order(chits), self.in_order([*{*chits}, *bonus]))


def cards_of(event):
    """A card is its deck and its number, so a list of them sorts as a hand does."""
    return [(deck, int(number)) for deck, number in (card.split(":") for card in event.get("cards", []))]


def spelled(cards):
    return [f"{deck}:{number}" for deck, number in cards]


class Table:
    """Follows a table's events."""

    def __init__(self, game, secret):
        self.game, self.secret, self.salts = game, secret, game["salts"]
        # The position: two counts, the secret rolls, and the cards in each place, such as ("hand", "red").
        # Its values are replaced and never changed, so a copy of it is all that a rollback needs.
        self.now = {"rolls": 0, "shuffles": 0, "kept": ()}
        self.after_step = []
        # What the next events owe: the decks to shuffle, and the card that chance has picked.
        self.unshuffled, self.picked = [], None

    def step(self, events):
        whole = {}
        for event in events:
            if "" in event.get("seen_by", [""]):
                whole = event
                self.follow(event)
                continue
            # The other sides' copy may leave things out. It counts one card for a side that has laid none.
            for key in sorted(event.keys() - {"seen_by"} - ({"count"} if event["type"] == "lay" else set())):
                expect(f"the {key} in the other sides' copy of a {event['type']}", event[key], whole.get(key))
        expect("the decks left unshuffled", self.unshuffled, [])
        expect("the card picked and not moved", self.picked, None)
        self.after_step.append(dict(self.now))

    def follow(self, event):
        kind, manner, cards = event["type"], event.get("manner"), cards_of(event)
        side, deck = event.get("side"), event.get("deck")
        hand, laid, pile = ("hand", side), ("laid", side), ("pile", deck)
        if self.picked or manner == "random":
            expect(f"the card of a {kind} at random", (side, spelled(cards)), self.picked)
            self.picked = None
        if kind == "act":
            self.act(event)
        elif kind == "roll":
            self.roll(event)
        elif kind == "shuffle":
            self.shuffle(event)
        elif kind == "pick":
            self.pick(event)
        elif kind == "deck":
            runs = [run.split("-") for run in event["numbers"].split(", ")]
            self.now[pile] = self.at(pile) + [(deck, n) for run in runs for n in range(int(run[0]), int(run[-1]) + 1)]
            self.unshuffled.append(deck)
        elif kind == "reshuffle":
            for place in ("discards", deck), ("face down", deck):
                self.move(self.at(place), place, pile)
            self.unshuffled.append(deck)
        elif kind == "turn-up" and manner == "end":
            self.move(cards, ("face down", deck), ("discards", deck))
        elif kind in ("draw", "turn-up"):
            expect("the decks left unshuffled", self.unshuffled, [])
            expect(f"a {kind} from {deck}", spelled(cards), spelled(self.at(pile)[: event["count"]]))
            self.move(cards, pile, hand if kind == "draw" else ("discards", deck))
            print(kind, side, *spelled(cards))
        elif kind == "lay":
            self.move(self.at(laid), laid, hand)
            self.move(cards, hand, laid)
        elif kind == "show":
            if manner == "end":
                self.move(self.at(laid), laid, hand)
            self.move(cards, hand, hand)
        else:
            for card in cards:
                self.use(event, card)

    def use(self, event, card):
        kind, hand, discards = event["type"], ("hand", event["side"]), ("discards", card[0])
        source, target = {
            "play": (("laid", event["side"]) if event.get("manner") == "together" else hand, discards),
            "discard": (hand, ("face down", card[0]) if event.get("face_down") else discards),
            "remove": (hand if card in self.at(hand) else discards, ("removed", card[0])),
            "give": (hand, ("hand", event.get("to"))),
            "take": (discards, hand),
        }[kind]
        self.move([card], source, target)

    def at(self, place):
        return self.now.get(place, [])

    def move(self, cards, source, target):
        moved = set(cards)
        expect(f"what comes from the {source[0]} of {source[1]}", spelled(sorted(cards)), spelled(sorted(moved & set(self.at(source)))))
        self.now[source] = [card for card in self.at(source) if card not in moved]
        self.now[target] = self.at(target) + cards

    def label(self, event, count, purpose, end):
        """Each draw must take the next label, or the judge could pass over those that it dislikes."""
        self.now[count] += 1
        expect(f"the label of a {purpose}", event["detail"], f"0//table/{purpose}/{self.now[count]}/{end}")
        return event["detail"]

    def act(self, event):
        act = event["act"]
        if act["kind"] in ("taken-back", "rolled-back"):
            self.now = dict(self.after_step[act.get("back", 0)])
        self.salts = salts_after(event, self.salts, self.game)
        if "salt" in act:
            self.unshuffled = [place[1] for place in self.now if place[0] == "pile"]

    def roll(self, event):
        told = [event.get(key) for key in ("detail", "side", "count", "faces", "plus", "rolls", "total")]
        if event.get("manner") == "revealed":
            # It was rolled under the salts of its own time.
            expect("a revealed roll", told, next((kept for kept in self.now["kept"] if kept[0] == told[0]), None))
            self.now["kept"] = tuple(kept for kept in self.now["kept"] if kept != told)
            return
        label = self.label(event, "rolls", "roll", "")
        dice = [1 + below(event["faces"], words(self.secret, self.salts, f"{label}{n + 1}")) for n in range(event["count"])]
        expect(label, event.get("rolls"), dice)
        expect(f"the total of {label}", event.get("total"), sum(dice) + event.get("plus", 0))
        if event.get("manner") == "secret":
            self.now["kept"] += (told,)
        print("roll", label, f"d{event['faces']}", *dice, "=", event["total"])

    def in_new_order(self, event, cards):
        label, cards = self.label(event, "shuffles", event["type"], "0"), sorted(cards)
        expect(f"the count of {label}", event.get("count", 0), len(cards))
        return [cards[n] for n in shuffled(len(cards), words(self.secret, self.salts, label))]

    def shuffle(self, event):
        deck = event["deck"]
        expect("the deck that is shuffled", [deck], self.unshuffled[:1])
        del self.unshuffled[0]
        self.now["pile", deck] = self.in_new_order(event, self.at(("pile", deck)))
        order = " ".join(str(number) for _, number in self.now["pile", deck])
        expect(event["detail"], event.get("order", ""), order)
        print("shuffle", event["detail"], deck, order)

    def pick(self, event):
        among = [card for card in self.at(("hand", event["side"])) if event.get("deck", card[0]) == card[0]]
        first = spelled(self.in_new_order(event, among)[:1])
        expect(event["detail"], event["cards"], first)
        self.picked = (event["side"], first)
        print("pick", event["detail"], *first)


with open(sys.argv[1], "rb") as file:
    data = file.read()
game = json.loads(gzip.decompress(data) if data.startswith(b"\x1f\x8b") else data)
if game["version"] > 3:
    sys.exit(f"This file has version {game['version']}, and needs a later check_dice.py")
secret = bytes.fromhex(game["secret"])
commitment = hashlib.sha256(secret).hexdigest()
print("commitment", commitment)
steps = [step["record"]["events"] or [] for step in game["steps"]]
# The events decide, so that no label can have a table's rolls passed over.
if any(event["type"] in ("entry", "roll", "deck") for event in itertools.chain(*steps)):
    expect("the commitment", game["commitment"], commitment)
    table = Table(game, secret)
    for events in steps:
        table.step(events)
else:
    check_board_game(game, secret, steps)
    if any("army" in event for event in itertools.chain(*steps)):
        check_deals(game, secret, steps, game["steps"][0]["record"]["opening"]["scenario"]["sides"])
    if any(event["type"] == "chits" for event in itertools.chain(*steps)):
        cup = Cup(game, secret, game["steps"][0]["record"]["opening"]["scenario"].get("chits", []))
        for events in steps:
            cup.step(events)
