"""The JSON that several features share.

It may import the lower layers, and `web.http`.
"""
