"""The Python interface, which joins the files to the algorithms."""
