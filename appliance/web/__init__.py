"""The HTTP interface: routes that only translate, their JSON schemas, and the built client.

It may import `club` and the layers below it, but not `cli`, `device` or `uplink`.
"""
