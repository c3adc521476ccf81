"""The root helper, which keeps the Wi-Fi up and answers a fixed list of requests.

It is the only long-running process of ours that is root. It may import the rest of `device`, `club`
and the layers below it.
"""
