"""A club with its organiser and members, on an application with no server."""

from tests.app.hosting import Client

SHORT_GAME = {"game": "emlekek", "options": {"rounds": 1}}


class Evening:
    def __init__(self, app, club):
        self.app = app
        self.path = f"/clubs/{club['id']}"
        self.invite = club["invite"]["code"]

    @classmethod
    async def start(cls, app, *names):
        """The organiser's token is "organiser", and each member's is their name."""
        evening = cls(app, await Client(app, "organiser").ask("POST /clubs", {"name": "Tuesday"}))
        for name in names:
            await evening.join(name)
        return evening

    def client(self, token):
        return Client(self.app, token)

    async def ask(self, line, body=None, status=None, by="organiser", **query):
        """Such as "POST /rounds", for the route under this club's own path."""
        method, _, rest = line.partition(" ")
        return await self.client(by).ask(f"{method} {self.path}{rest}", body, status, **query)

    async def join(self, token, name=None, status=None):
        return await self.ask("POST /join", {"invite": self.invite, "name": name or token}, status, by=token)

    async def seat(self, status=None, **request):
        answer = await self.ask("POST /rounds", {**SHORT_GAME, **request}, status)
        return answer.get("tables", answer)

    async def end(self, tables):
        for table in tables:
            await self.ask(f"POST /games/{table['id']}/end")

    async def member_ids(self):
        return {member["name"]: member["id"] for member in (await self.ask("GET"))["members"]}

    async def percents(self, which="standings"):
        return {row["name"]: row["percent"] for row in (await self.ask("GET"))[which]}

    async def enter(self, key, status=None, by="organiser", **scores):
        ids = await self.member_ids()
        result = {"game": "memory", "players": [ids[name] for name in scores], "scores": [*scores.values()], "key": key}
        return await self.ask("POST /results", result, status, by)

    async def pass_out(self, table):
        """Play a table to its end with no points. Returns the screens, by seat."""
        screens = [await self.client(name).connect(table) for name in names_at(table)]
        while waiting_for := screens[0].last("prompt")["waiting_for"]:
            screen = screens[waiting_for[0]]
            await screen.move("pass" if "pass" in screen.moves else "end")
        return screens

    async def link(self, token, to):
        code = (await self.client(to).ask("POST /profile/link", {}))["code"]
        await self.client(token).ask("POST /profile/link/use", {"code": code})


def names_at(table):
    return [seat["name"] for seat in table["seats"]]
