"""Reading and changing a box's Wi-Fi through its console."""

NETWORK = "/console/box/network"


def change(console, **changes):
    return console.send(NETWORK, {**console.get(NETWORK), **changes})


def wifi(console):
    return console.get("/console/box")["hardware"]["wifi"]


def alerts(console):
    return " ".join(each["text"] for each in console.get("/console/box")["alerts"])
