"""The `Club`, its transactions and caches, and the small services that every use case needs.

It may import the lower layers, and no other package of `club`.
"""
