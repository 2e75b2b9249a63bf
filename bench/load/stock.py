"""`stock.py DATABASE GAMES` copies the store's one game until it has GAMES, and prints how many records it has."""

import sqlite3
import sys
from itertools import islice, product

database, games = sqlite3.connect(sys.argv[1]), int(sys.argv[2])
database.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; CREATE TEMP TABLE game AS SELECT * FROM log")
(original,) = database.execute("SELECT DISTINCT code FROM game").fetchone()
codes = ("".join(letters) for letters in product("BCDFHJKL", repeat=6))
copies = islice(((code,) for code in codes if code != original), games - 1)
database.executemany("INSERT INTO log SELECT ?, seq, at, record FROM game", copies)
database.commit()
print(database.execute("SELECT count(*) FROM log").fetchone()[0])
