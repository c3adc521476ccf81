"""Developers' tools, such as the mock box and the movement searches. None runs on a box.

They may import `appliance`.
"""
