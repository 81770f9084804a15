from contextlib import closing

from rps_gui.storage.save import player_data, schema
from tests.helpers import query
from tools import sample_save


def test_every_column_of_every_table_is_carried(users, save):
    sample_save.build(save, [("Ann", 30)])
    query(save, "INSERT INTO forecasts VALUES (2, 1, 0.2, 0.3, 0.5, 'unsure')")
    query(save, "INSERT INTO fingerprints VALUES (1, x'07')")
    query(save, "UPDATE players SET mode = 'ladder', nudged = 1, seed = 4")
    query(save, "UPDATE matches SET uid = id, side = 1, rival_name = 'Bo', rival_created = 1")
    with users.save.reading() as db:
        data = player_data.read(db, 1)
    with closing(schema.in_memory()) as copy:
        player_data.add_all(copy, [data])
        for table in ("players", "totals", "matches", "rounds", "forecasts", "fingerprints"):
            everything = f"SELECT * FROM {table}"
            assert copy.execute(everything).fetchall() == query(save, everything) != []
