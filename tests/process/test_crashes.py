from tests.process.crashes import survive


async def test_killing_the_bot_and_redis_changes_nothing_in_a_game(tmp_path_factory, redis_url):
    await survive(tmp_path_factory.mktemp("kill"), redis_url, seed=1, bot_kills=4, redis_kills=4)
