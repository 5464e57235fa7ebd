import asyncio

from tools.players import Player

DOOR = {"title": "Kitchen", "password": "sesame"}


async def arrived(url, *names):
    return [await Player(url, name).connect() for name in names]


async def private_table(url, *names, start=True, **plan):
    owner, *friends = players = await arrived(url, *names)
    owner.send(do="create", **DOOR, **plan)
    await owner.until(lambda: owner.screen["screen"] == "room")
    for friend in friends:
        friend.send(do="join", **DOOR)
        await friend.until(lambda friend=friend: friend.screen["screen"] == "room")
    if start:
        owner.send(do="start")
        await seated(players)
    return players


async def open_games(url, *names):
    players = await arrived(url, *names)
    for player in players:
        player.send(do="queue")
    return await seated(players)


async def seated(players):
    for player in players:
        await player.until(lambda player=player: player.scene)
    return players


async def all_play(players, stop=lambda: False):
    await asyncio.gather(*(player.play_on(stop) for player in players))


async def leaderboard(url):
    (onlooker,) = await arrived(url, "onlooker")
    return {name: rest for name, *rest in onlooker.screen["leaders"]}
