"""Giving a club a website for the deal viewer."""

FOLDER = "https://example.org/cwmderw/"
SITE = f"{FOLDER}deal_viewer.htm"


def give_website(console, folder=FOLDER):
    settings = console.get("/console/settings")["settings"]
    console.post("/console/settings", {"settings": {**settings, "viewer_folder": folder}})
