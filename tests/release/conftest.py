from tests.delivery.conftest import same_dice, table, world

__all__ = ["same_dice", "table", "world"]
