"""HTTP plumbing, with no bridge in it: the caller's role, middleware, errors and the change stream.

It may import the lower layers, and no other package of `web`.
"""
