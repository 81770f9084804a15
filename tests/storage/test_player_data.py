from contextlib import closing

from rps_gui.storage.save import player_data, schema
from tests.helpers import query
from tools.tour import sample_save

TABLES = "SELECT name FROM sqlite_master WHERE type = 'table'"
OF_THE_WHOLE_SAVE = {"save", "sqlite_sequence"}


def test_every_column_of_every_table_is_carried(users, save):
    """A new table fails here until it has a row below, and `player_data` carries it."""
    sample_save.build(save, [("Ann", 30)])
    query(save, "INSERT INTO forecasts VALUES (2, 1, 0.2, 0.3, 0.5, 'unsure')")
    query(save, "INSERT INTO fingerprints VALUES (1, x'07')")
    query(save, "INSERT INTO cups VALUES (1, 77, 2, 5, 3, 1e9, 'left')")
    query(save, "UPDATE players SET mode = 'ladder', seed = 4, face = 17")
    query(save, "UPDATE matches SET uid = id, side = 1, rival_name = 'Bo', rival_created = 1")
    query(save, "UPDATE matches SET details = 'more'")
    with users.save.reading() as db:
        data = player_data.read(db, 1)
    with closing(schema.in_memory()) as copy:
        player_data.add_all(copy, [data])
        tables = {name for (name,) in query(save, TABLES)} - OF_THE_WHOLE_SAVE
        assert "rounds" in tables
        for table in tables:
            everything = f"SELECT * FROM {table}"
            assert copy.execute(everything).fetchall() == query(save, everything) != [], table
