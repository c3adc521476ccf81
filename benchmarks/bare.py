"""A minimal FastAPI and SQLModel service, used as a baseline. Its arguments are FOLDER PORT."""

import sqlite3
import sys
import threading
from pathlib import Path

import uvicorn
from fastapi import FastAPI
from sqlmodel import SQLModel

app = FastAPI()
_lock = threading.Lock()


class Entry(SQLModel):
    board: int


@app.get("/")
async def page() -> str:
    return "ready"


@app.post("/api/v1/table/results")
def insert(entry: Entry) -> None:
    with _lock:
        app.state.db.execute("INSERT INTO result VALUES (?)", (entry.board,))


if __name__ == "__main__":
    folder, port = Path(sys.argv[1]), int(sys.argv[2])
    db = sqlite3.connect(folder / "bare.db", isolation_level=None, check_same_thread=False)
    db.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL")
    db.execute("CREATE TABLE IF NOT EXISTS result (board)")
    app.state.db = db
    uvicorn.run(app, port=port, log_level="warning", ws="none", timeout_keep_alive=75)
