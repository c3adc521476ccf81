"""The interfaces that `device` and `uplink` implement: a box's hardware, and Bridgewebs.

It may import the lower layers, and `club.core`.
"""
