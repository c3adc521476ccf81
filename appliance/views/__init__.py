"""The JSON forms of results, rankings and deals, which the API and the saved pages share.

It may import `scoring`, `competitions`, `model` and `bridge`. It knows nothing of a club or of
who is asking, so its caller must hand it only what may be shown.
"""
