"""The JSON that the explorer of results shows: on a phone, on the console and in a saved page.

`schemas` says what it is. `whole_evening` makes it for a session that may all be seen, from
`cards` and `boards`. `club.explorer.own_evening` uses those two for a player during play.
"""
