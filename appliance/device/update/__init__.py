"""Software updates for a box that was made from the image.

It may import the rest of `device`, `club` and the layers below it.
"""
