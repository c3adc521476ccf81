"""USEBIO, the results format of the English Bridge Union."""
