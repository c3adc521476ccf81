"""The box's hardware. Only this package needs Linux, or the `box` extra.

It may import `club` and the layers below it, but not `web` or `uplink`.
"""
