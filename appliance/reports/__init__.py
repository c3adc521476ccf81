"""Makes the pages, text and PDFs that people read and print.

It may import `competitions`, `movements`, `scoring` and the layers below them.
"""
