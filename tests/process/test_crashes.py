from tests.process.crashes import report, survive


async def test_killing_the_bot_and_redis_changes_nothing_in_a_game(parent, folder, redis_url):
    print(report(await survive(parent, folder, redis_url, seed=0, bot_kills=10, redis_kills=4)))
